import { eq } from 'drizzle-orm';
import { afterAll, afterEach } from 'vitest';
import { users } from '../../server/accounts/tables';
import { eventConsumer } from '../../server/domains';
import { orders } from '../../server/orders/tables';
import { getNotifications } from '../../src/core/contract/notifications';
import { setBilling } from '../../src/core/contract/operator/billing';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { startRecall } from '../../src/core/contract/operator/recalls';
import { showReturn } from '../../src/core/contract/operator/returns';
import { answerRecall, getRecalls } from '../../src/core/contract/recalls';
import { printReturn } from '../../src/core/contract/returns';
import { textOfPdf } from './documents';
import { erpDocument } from './erp';
import { openTestGateway } from './gateway';
import { orderLines } from './invoices';
import { startMailServer } from './mailServer';

export type Buyer = Awaited<ReturnType<Awaited<ReturnType<typeof openTestGateway>>['addBuyer']>>;
/** Units by lot. */
type Lots = Record<string, number>;

/** A gateway with a mail server, and the steps that send a lot, bill it and recall it. */
export async function openRecalls() {
  const mail = await startMailServer();
  afterAll(mail.close);
  const app = await openTestGateway('empty', mail.env);
  const { db, gateway, operator } = app;
  afterEach(() => operator.call(setBilling, { mode: 'self' }));

  const addProduct = (fields = {}) => app.addProduct({ taxRate: 21, ...fields });
  const byErp = () => operator.call(setBilling, { mode: 'erp' });
  const recall = (code: string, lot = 'L1', reason?: string) =>
    operator.call(startRecall, { code, lot, reason });
  const listOf = (lots: Lots) => Object.entries(lots).map(([lot, units]) => ({ lot, units }));
  const noticeOf = async (buyer: Pick<Buyer, 'call'>) => (await buyer.call(getRecalls)).rowList[0]!;

  /** A reaction's own events wait for the next run. */
  async function react() {
    await eventConsumer.run(gateway);
    await eventConsumer.run(gateway);
  }

  async function toldTo(buyer: Pick<Buyer, 'call'>) {
    await react();
    const { result } = await buyer.call(getNotifications, { page: 0, size: 50 });
    return result.filter(({ link }) => link?.startsWith('/recalls'));
  }

  /** An order at $1.210 a unit with tax, whose delivery is being prepared. */
  async function prepared(buyer: Buyer, code: string, units: number, kunnr = buyer.kunnr) {
    const { orderNumber } = await orderLines(buyer, { [code]: units }, { kunnr });
    await operator.call(runCutoff);
    const [order] = await db
      .select()
      .from(orders)
      .where(eq(orders.id, Number(orderNumber)));
    const move = (status: string, lots: Lots = {}, sent?: number) =>
      operator.call(moveDelivery, {
        deliveryNumber: String(order!.deliveryId),
        status,
        lots: listOf(lots).map((lot) => ({ code, ...lot })),
        lines: sent === undefined ? undefined : [{ code, units: sent }],
      });
    return { orderNumber, move };
  }

  async function shipped(buyer: Buyer, code: string, lots: Lots, kunnr?: string) {
    const order = await prepared(
      buyer,
      code,
      Object.values(lots).reduce((sum, units) => sum + units),
      kunnr,
    );
    await order.move('dispatched', lots);
    return order;
  }

  /** The ERP bills $900 a unit, with no tax. */
  async function invoice(
    { kunnr }: Buyer,
    code: string,
    units: number,
    { lots = {}, ...fields }: Record<string, unknown> = {},
  ) {
    const lines = [{ code, units, net: 900 * units, tax: 0, lots: listOf(lots as Lots) }];
    const document = erpDocument({ kunnr, lines, ...fields });
    await operator.call(sendDocument, document);
    return document.number;
  }

  async function answered(buyer: Buyer, recallNumber: string, units: number, revision?: number) {
    const { returns } = await buyer.call(answerRecall, { recallNumber, units, revision });
    return operator.call(showReturn, { orderNumber: returns.at(-1)!.orderNumber });
  }

  async function voucherOf(buyer: Buyer, orderNumber: string) {
    return textOfPdf((await buyer.call(printReturn, { orderNumber })).bytes).join('\n');
  }

  async function addUser(kunnr: string, role: string, fields = {}) {
    const [owner] = await db.select().from(users).where(eq(users.username, kunnr));
    const username = `${role.toLowerCase()}${kunnr}`;
    const email = `${username}@example.com`;
    await db
      .insert(users)
      .values({ ...owner!, id: undefined, username, email, role: role as 'Titular', ...fields });
    return { ...(await app.signIn(username)), username, email };
  }

  return {
    mail,
    app,
    addProduct,
    byErp,
    recall,
    noticeOf,
    react,
    toldTo,
    prepared,
    shipped,
    invoice,
    answered,
    voucherOf,
    addUser,
  };
}
