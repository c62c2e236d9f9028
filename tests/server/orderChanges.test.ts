import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { orders } from '../../server/orders/tables';
import { setCartLine } from '../../src/core/contract/cart';
import { getFreeCredit } from '../../src/core/contract/cartExtras';
import {
  getInvoiceDetail,
  getInvoicePdf,
  searchDeliveries,
} from '../../src/core/contract/invoiceHistory';
import { getNotifications } from '../../src/core/contract/notifications';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { exportChanges, exportOrders } from '../../src/core/contract/operator/erp';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import {
  cancelAsStaff,
  changeAsStaff,
  listOrders,
  setOrderChanges,
  showOrder,
} from '../../src/core/contract/operator/orders';
import { cancelOrder, changeOrder, getOrder } from '../../src/core/contract/orderChanges';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { searchGoods } from '../../src/core/contract/returns';
import { priceLine } from '../../src/core/rules/price';
import { textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { debtOf } from '../support/money';

const app = await openTestGateway();
const { db, gateway, operator, addBuyer, addProduct, stockOf, signIn } = app;
beforeEach(() => operator.call(setOrderChanges, { allowed: true }).then(() => undefined));

const freeCredit = async (buyer) => (await buyer.call(getFreeCredit)).freeCredit;
const lower = (buyer, orderNumber, idProduct, quantity, more = {}) =>
  buyer.call(changeOrder, { orderNumber, lines: [{ idProduct, quantity }], ...more });

async function ordered(quantity: number, fields = {}, pharmacy = {}) {
  const buyer = await addBuyer({ creditLimit: 10_000_000, ...pharmacy });
  const product = await addProduct(fields);
  const { orderNumber } = await orderLines(buyer, { [product]: quantity });
  return { buyer, product, orderNumber };
}

async function subjectsOf(buyer) {
  await eventConsumer.run(gateway);
  return (await buyer.call(getNotifications, { page: 0, size: 10 })).result.map(
    ({ subject }) => subject,
  );
}

describe('a pharmacy', () => {
  test('lowers a line, and stock, credit and its monthly cap follow', async () => {
    const { buyer, product, orderNumber } = await ordered(5, { monthlyCap: 5 });
    const changed = await lower(buyer, orderNumber, product, 3, { revision: 1 });
    expect(changed).toMatchObject({
      revision: 2,
      total: 3000,
      lines: [{ ordered: 3, confirmed: 3 }],
    });
    expect([await stockOf(product), await freeCredit(buyer)]).toEqual([97, 97_000]);
    expect((await orderLines(buyer, { [product]: 2 })).lines).toMatchObject([{ confirmed: 2 }]);
  });

  test('changes nothing by a repeat, a stale revision or a higher quantity', async () => {
    const { buyer, product, orderNumber } = await ordered(5);
    await lower(buyer, orderNumber, product, 4);
    expect((await lower(buyer, orderNumber, product, 4)).revision).toBe(2);
    await expect(lower(buyer, orderNumber, product, 2, { revision: 1 })).rejects.toMatchObject({
      statusCode: 409,
    });
    await expect(lower(buyer, orderNumber, product, 5)).rejects.toThrow('hacé otro pedido');
    expect(await stockOf(product)).toBe(96);
  });

  test('loses the tier that the lower quantity does not reach', async () => {
    const { buyer, product, orderNumber } = await ordered(10, {
      offerTiers: [{ minimum: 10, discountPercentage: 20 }],
    });
    const { total, lines } = await buyer.call(getOrder, { orderNumber });
    expect([total, priceLine(lines[0]!.terms, 9).net]).toEqual([8000, 900_000]);
    expect((await lower(buyer, orderNumber, product, 9)).total).toBe(9000);
    expect(await freeCredit(buyer)).toBe(91_000);
  });

  test('needs the credit for a change that costs more', async () => {
    const offerTiers = [{ minimum: 10, discountPercentage: 20 }];
    const { buyer, product, orderNumber } = await ordered(
      10,
      { offerTiers },
      { creditLimit: 850_000 },
    );
    await expect(lower(buyer, orderNumber, product, 9)).rejects.toMatchObject({
      code: 'not_enough_credit',
    });
    expect(await stockOf(product)).toBe(90);
  });

  test('cancels once, and the cut-off bills nothing', async () => {
    const { buyer, product, orderNumber } = await ordered(5);
    await Promise.all([1, 2].map(() => buyer.call(cancelOrder, { orderNumber })));
    await operator.call(runCutoff);
    expect([await stockOf(product), await freeCredit(buyer)]).toEqual([100, 100_000]);
    expect((await buyer.call(searchOrders)).rowList).toMatchObject([
      { status: 'unfilled', state: 'cancelled', total: 0, invoiceNumber: null, shortLines: 0 },
    ]);
    expect(await subjectsOf(buyer)).toContain(`Se canceló tu pedido N.º ${orderNumber}`);
  });

  test('is refused until the operator allows it, and for an order that is not its own', async () => {
    const { buyer, orderNumber } = await ordered(5);
    await expect((await addBuyer()).call(cancelOrder, { orderNumber })).rejects.toMatchObject({
      statusCode: 404,
    });
    await expect(
      (await signIn('consulta')).call(cancelOrder, { orderNumber }),
    ).rejects.toMatchObject({ statusCode: 403 });
    await operator.call(setOrderChanges, { allowed: false });
    expect((await buyer.call(getOrder, { orderNumber })).canChange).toBe(false);
    await expect(buyer.call(cancelOrder, { orderNumber })).rejects.toMatchObject({
      code: 'changes_off',
    });
  });

  test('is refused from the moment of its cut-off, before the job has closed the order', async () => {
    const { buyer, orderNumber } = await ordered(5);
    await db
      .update(orders)
      .set({ cutoffAt: new Date() })
      .where(eq(orders.id, Number(orderNumber)));
    await expect(buyer.call(cancelOrder, { orderNumber })).rejects.toMatchObject({
      statusCode: 409,
      code: 'order_closed',
    });
  });

  test('that races the cut-off is billed for what its answer said', async () => {
    const racers = [];
    for (let count = 0; count < 6; count++) racers.push(await ordered(5));
    const [, ...outcomes] = await Promise.allSettled([
      operator.call(runCutoff),
      ...racers.map(({ buyer, product, orderNumber }) => lower(buyer, orderNumber, product, 2)),
    ]);
    for (const [at, { buyer, product }] of racers.entries()) {
      const units = outcomes[at]!.status === 'fulfilled' ? 2 : 5;
      expect([await debtOf(buyer), await stockOf(product)]).toEqual([units * 1000, 100 - units]);
    }
  });
});

describe('staff', () => {
  const reason = 'Lo pidió por teléfono.';

  test('lower and cancel after the cut-off, and Botica credits what it had billed', async () => {
    const { buyer, product, orderNumber } = await ordered(3, { pvp: 33_337, taxRate: 10.5 });
    await operator.call(runCutoff);
    const change = { orderNumber, reason, lines: [{ code: product, quantity: 2 }] };
    for (const repeat of [change, change]) await operator.call(changeAsStaff, repeat);
    expect(await debtOf(buyer)).toBe(736.75);
    expect((await buyer.call(searchDeliveries)).rowList).toMatchObject([
      { totalUnits: 2, total: 736.75 },
    ]);
    expect((await buyer.call(searchGoods)).rowList).toMatchObject([{ invoiced: 3, available: 2 }]);

    const { revisions, invoiceNumbers } = await operator.call(cancelAsStaff, {
      orderNumber,
      reason,
    });
    expect(revisions.map(({ change, actor }) => [change, actor.kind])).toEqual([
      ['placed', 'user'],
      ['changed', 'operator'],
      ['cancelled', 'operator'],
    ]);
    expect([await debtOf(buyer), await stockOf(product)]).toEqual([0, 100]);
    expect((await buyer.call(searchDeliveries)).totalRows).toBe(0);
    const { notes } = await buyer.call(getInvoiceDetail, { invoiceNumber: invoiceNumbers[0] });
    expect(notes.map(({ total }) => total)).toEqual([368.37, 736.75]);
    const { bytes } = await buyer.call(getInvoicePdf, {
      invoiceNumber: notes[0]!.number,
      type: 'creditNote',
    });
    expect(textOfPdf(bytes)).toContain(`Nota de crédito N.º ${notes[0]!.number}`);
  });

  test('need a reason, and cannot once the order is dispatched', async () => {
    const { orderNumber } = await ordered(3);
    await expect(operator.call(cancelAsStaff, { orderNumber, reason: ' ' })).rejects.toThrow(
      'Give a reason',
    );
    await operator.call(runCutoff);
    const { deliveryNumber } = await operator.call(showOrder, { orderNumber });
    await operator.call(moveDelivery, { deliveryNumber, status: 'dispatched' });
    await expect(operator.call(cancelAsStaff, { orderNumber, reason })).rejects.toThrow(
      'already shipped',
    );
  });

  test("find a disabled customer's order held back, until it is enabled again", async () => {
    const { buyer, orderNumber } = await ordered(3);
    const setDisabled = (disabled) =>
      operator.call(setCustomerDisabled, { kunnr: buyer.kunnr, disabled });
    await setDisabled(true);
    expect(await operator.call(runCutoff)).toMatchObject({ orders: 0, held: 1 });
    expect((await operator.call(listOrders, { status: 'held' })).rowList).toMatchObject([
      { orderNumber },
    ]);
    expect(await debtOf(buyer)).toBe(0);
    await setDisabled(false);
    await operator.call(runCutoff);
    expect(await debtOf(buyer)).toBe(3000);
  });
});

test('the ERP reads each revision as it was, and the export of orders stays as placed', async () => {
  const cursorOf = async (exporting) => (await operator.call(exporting, { take: 500 })).cursor;
  const [ordersAfter, after] = [await cursorOf(exportOrders), await cursorOf(exportChanges)];
  const [buyer, idProduct] = [await addBuyer(), await addProduct()];
  await buyer.call(setCartLine, { idProduct, quantity: 5 });
  const { orderNumber } = await buyer.call(sendOrder, {
    note: 'Tocar timbre',
    vales: [{ idProduct, number: 'V-77' }],
  });
  await lower(buyer, orderNumber, idProduct, 4);
  await buyer.call(cancelOrder, { orderNumber });

  const placed = {
    orderNumber,
    note: 'Tocar timbre',
    total: 5000,
    lines: [{ confirmed: 5, valeNumber: 'V-77' }],
  };
  expect((await operator.call(exportOrders, { after: ordersAfter })).orders).toMatchObject([
    placed,
  ]);
  expect((await operator.call(exportChanges, { after })).changes).toMatchObject([
    { ...placed, change: 'placed', sequence: after + 1 },
    {
      change: 'changed',
      revision: 2,
      total: 4000,
      lines: [{ confirmed: 4 }],
      actor: { name: buyer.username },
    },
    { change: 'cancelled', revision: 3, total: 0, lines: [{ confirmed: 0 }] },
  ]);
  await expect(operator.call(exportChanges, { after: after + 4 })).rejects.toMatchObject({
    code: 'bad_cursor',
  });
  const audit = await operator.call(getAuditTrail, {
    customer: buyer.kunnr,
    type: 'order.cancelled',
  });
  expect(audit.rowList).toMatchObject([{ actor: { kind: 'user', name: buyer.username } }]);
});
