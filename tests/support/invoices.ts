import { eq, getTableColumns } from 'drizzle-orm';
import { invoiceLines, invoiceOrders, invoices } from '../../server/invoices/tables';
import { orders } from '../../server/orders/tables';
import { setCartLine } from '../../src/core/contract/cart';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendOrder } from '../../src/core/contract/orders';
import type { Client } from './client';
import type { openTestGateway } from './gateway';

type TestGateway = Awaited<ReturnType<typeof openTestGateway>>;

/** Units by product id. */
type Wanted = Record<string, number>;

export async function orderLines(
  buyer: Client,
  wanted: Wanted,
  fields: { kunnr?: string; pickUpInStore?: boolean } = {},
) {
  for (const [idProduct, quantity] of Object.entries(wanted)) {
    await buyer.call(setCartLine, { idProduct, quantity, kunnr: fields.kunnr });
  }
  return buyer.call(sendOrder, { typeOrder: 1, ...fields });
}

/** Orders the lines and runs the cut-off. Resolves to the invoice's rows, with money in centavos. */
export async function invoiceFor({ db, operator }: TestGateway, buyer: Client, wanted: Wanted) {
  const { orderNumber } = await orderLines(buyer, wanted);
  await operator.call(runCutoff);
  const [invoice] = await db
    .select({ ...getTableColumns(invoices), deliveryId: orders.deliveryId })
    .from(invoices)
    .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
    .innerJoin(orders, eq(orders.id, invoiceOrders.orderId))
    .where(eq(invoiceOrders.orderId, Number(orderNumber)));
  const lines = await db
    .select()
    .from(invoiceLines)
    .where(eq(invoiceLines.invoiceId, invoice!.id))
    .orderBy(invoiceLines.position);
  return { ...invoice!, invoiceNumber: String(invoice!.id), orderNumber, lines };
}
