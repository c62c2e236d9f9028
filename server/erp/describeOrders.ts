import { eq, sql } from 'drizzle-orm';
import { toPesos } from '../../src/core/rules/money';
import { pharmacies, users } from '../accounts/tables';
import { productCodes } from '../catalogue/tables';
import { orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import type { ErpOrder } from './contract';

type ErpLine = ErpOrder['lines'][number];

/** The orders with these ids, in the same order. */
export async function describeOrders(db: Db, ids: readonly number[]): Promise<ErpOrder[]> {
  const heads = await db
    .select({ order: orders, pharmacyName: pharmacies.name, username: users.username })
    .from(orders)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, orders.kunnr))
    .innerJoin(users, eq(users.id, orders.userId))
    .where(sql`${orders.id} = any(${idList(ids)})`)
    .orderBy(sql`array_position(${idList(ids)}, ${orders.id})`);
  const lines = await linesByOrder(db, ids);
  return heads.map(({ order, pharmacyName, username }) => ({
    orderNumber: String(order.id),
    kunnr: order.kunnr,
    pharmacyName,
    username,
    partner: order.partnerKey,
    typeOrder: order.typeOrder,
    pickUpInStore: order.pickUpInStore,
    createdAt: order.createdAt.toISOString(),
    cutoffAt: order.cutoffAt?.toISOString() ?? null,
    total: toPesos(order.total),
    lines: lines.get(order.id) ?? [],
  }));
}

async function linesByOrder(db: Db, ids: readonly number[]): Promise<Map<number, ErpLine[]>> {
  const rows = await query<ErpLine & { orderId: number }>(
    db,
    sql`select order_id as "orderId", position, product_id::text as "idProduct", barcode,
        (select coalesce(jsonb_agg(jsonb_build_object('scheme', scheme, 'code', code)
            order by scheme, code), '[]')
          from ${productCodes} where product_id = line.product_id and scheme <> 'gtin') as codes,
        product_name as "productName", lab, is_transfer as "isTransfer", ordered, confirmed, reason,
        unit_price as "unitPrice", tax_rate as "taxRate", net, tax
      from ${orderLines} as line where order_id = any(${idList(ids)}) order by order_id, position`,
  );
  const byOrder = new Map(ids.map((id) => [id, [] as ErpLine[]]));
  for (const { orderId, unitPrice, net, tax, ...line } of rows) {
    const amounts = { unitPrice: toPesos(unitPrice), net: toPesos(net), tax: toPesos(tax) };
    byOrder.get(orderId)?.push({ ...line, ...amounts });
  }
  return byOrder;
}
