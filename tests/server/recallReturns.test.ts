import { expect, test } from 'vitest';
import { webhookMessages } from '../../server/erp/tables';
import { webhookReceiver } from '../../server/erp/webhook';
import { setBilling } from '../../src/core/contract/operator/billing';
import { showRecall } from '../../src/core/contract/operator/recalls';
import { approveReturn, rejectReturn, showReturn } from '../../src/core/contract/operator/returns';
import { answerRecall } from '../../src/core/contract/recalls';
import {
  createReturn,
  deleteReturn,
  searchGoods,
  setReturnLine,
} from '../../src/core/contract/returns';
import { debtOf } from '../support/money';
import { openRecalls } from '../support/recalls';

const { app, addProduct, byErp, recall, noticeOf, react, shipped, invoice, answered, voucherOf } =
  await openRecalls();
const { db, operator, addBuyer } = app;
const DAY = 86_400_000;

test('the return is outside the policy, is made once, and is credited by Botica', async () => {
  const [owner, code] = [await addBuyer(), await addProduct({ isCool: true })];
  await shipped(owner, code, { L1: 2, L2: 5 });
  await shipped(owner, code, { L1: 3 });
  app.advance(100 * DAY);
  const buyer = { ...owner, ...(await app.signIn(owner.kunnr)) };
  const { recallNumber } = await recall(code);
  await expect(answered(buyer, recallNumber, 6)).rejects.toThrow('hasta 5 unidades, no 6');

  const [request, retry] = await Promise.all([
    answered(buyer, recallNumber, 4),
    answered(buyer, recallNumber, 4),
  ]);
  expect(retry).toEqual(request);
  expect(request).toMatchObject({
    recallNumber,
    type: 'commodities',
    expectedCredit: 4840,
    lines: [{ quantity: 2, lot: 'L1' }, { quantity: 2 }],
  });
  await expect(answered(buyer, recallNumber, 1)).rejects.toThrow('ya se respondió con 4 unidades');
  const report = async () => (await operator.call(showRecall, { recallNumber })).recipients;
  expect(await report()).toMatchObject([
    {
      units: 5,
      pending: 4,
      returned: 0,
      acknowledgedBy: buyer.username,
      acknowledgedAt: expect.any(String),
    },
  ]);

  const { orderNumber } = request;
  await operator.call(approveReturn, {
    orderNumber,
    lines: [{ position: 2, units: 1 }],
    note: 'Llegaron 3.',
  });
  expect(await debtOf(buyer)).toBe(7 * 1210);
  expect(await report()).toMatchObject([{ pending: 0, returned: 3, returnNumbers: [orderNumber] }]);
  expect(await voucherOf(buyer, orderNumber)).toMatch(/Retiro de mercado/i);
  expect(await noticeOf(buyer)).toMatchObject({ available: 2, revision: 1 });
  expect(await answered(buyer, recallNumber, 2, 1)).toMatchObject({ expectedCredit: 2420 });
});

test('earlier returns count, and deleted or rejected ones give their units back', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  await shipped(buyer, code, { L1: 10 });
  const { invoiceNumber } = (await buyer.call(searchGoods)).rowList[0]!;
  const ask = (type: string, line: object) =>
    buyer.call(createReturn, {
      type,
      remittanceNumber: 'R1',
      lines: [{ idProduct: code, invoiceNumber, ...line }],
    });
  await ask('commodities', { lot: 'l1', quantity: 3 });
  await ask('missing', { quantity: 1 });
  const { recallNumber, pending } = await recall(code);
  expect([pending, (await noticeOf(buyer)).available]).toEqual([3, 6]);

  const { orderNumber } = await answered(buyer, recallNumber, 6);
  await expect(ask('commodities', { lot: 'L1', quantity: 1 })).rejects.toMatchObject({
    code: 'not_returnable',
  });
  await buyer.call(deleteReturn, { orderNumber, type: 'RTG' });
  expect(await buyer.call(answerRecall, { recallNumber, units: 6 })).toMatchObject({
    available: 6,
    returns: [],
  });
  await operator.call(rejectReturn, {
    orderNumber: (await answered(buyer, recallNumber, 6, 1)).orderNumber,
    note: 'No llegó.',
  });
  expect((await noticeOf(buyer)).available).toBe(6);
});

test("a return made before the ERP's invoice takes its price, and waits for its credit note", async () => {
  await byErp();
  const [buyer, code] = [await addBuyer(), await addProduct()];
  const order = await shipped(buyer, code, { L1: 5 });
  const { recallNumber } = await recall(code);
  const request = await answered(buyer, recallNumber, 4);
  const { orderNumber } = request;
  expect(request).toMatchObject({
    expectedCredit: 4840,
    lines: [{ invoiceNumber: null, awaitsInvoice: true, auartReturn: 'RTG' }],
  });
  await operator.call(setBilling, { mode: 'self' });
  expect(await operator.call(approveReturn, { orderNumber })).toMatchObject({
    creditNoteNumber: null,
  });
  expect(await debtOf(buyer)).toBe(0);

  const invoiceNumber = await invoice(buyer, code, 5, { orderNumbers: [order.orderNumber] });
  const line = { idProduct: code, invoiceNumber, lot: 'X', quantity: 2 };
  await buyer.call(setReturnLine, { type: 'commodities', ...line, quantity: 1 });
  await expect(
    buyer.call(createReturn, { type: 'commodities', remittanceNumber: 'R1', lines: [line] }),
  ).rejects.toThrow(`hasta 1 u., no 2: la factura ${invoiceNumber} tiene 5`);
  await react();
  expect(await operator.call(showReturn, { orderNumber })).toMatchObject({
    credit: 3600,
    lines: [{ invoiceNumber, approved: 4 }],
  });
  expect(await voucherOf(buyer, orderNumber)).toMatch(
    new RegExp(`Pendiente de emisión[^]*${invoiceNumber}`),
  );
  await invoice(buyer, code, 4, { type: 'creditNote', returnNumber: orderNumber });
  expect(await debtOf(buyer)).toBe(900);
});

test('units that were never invoiced, or were credited already, go back with no credit', async () => {
  await byErp();
  const [buyer, credited, code] = [await addBuyer(), await addBuyer(), await addProduct()];
  const orderNumbers = [(await shipped(buyer, code, { L1: 5 })).orderNumber];
  const invoiceNumber = await invoice(credited, code, 3, { lots: { L1: 3 } });
  await invoice(credited, code, 2, { type: 'creditNote', invoiceNumber });
  const { recallNumber } = await recall(code);
  expect(await answered(credited, recallNumber, 3)).toMatchObject({
    totalUnits: 3,
    expectedCredit: 900,
  });

  const { orderNumber } = await answered(buyer, recallNumber, 5);
  const first = await invoice(buyer, code, 2, { orderNumbers, partial: true });
  await react();
  const last = await invoice(buyer, code, 1, { orderNumbers });
  await react();
  expect(await operator.call(approveReturn, { orderNumber })).toMatchObject({
    credit: 2700,
    lines: [
      { invoiceNumber: first, quantity: 2 },
      { invoiceNumber: last, quantity: 1 },
      { invoiceNumber: null, quantity: 2, credit: 0 },
    ],
  });
});

test('the webhook hears of the recall, its answer and its return', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  await shipped(buyer, code, { L1: 2 });
  await react();
  await webhookReceiver.write(db, { url: 'https://erp.invalid', secret: 'whsec_AAAA' });
  const { recallNumber } = await recall(code);
  const { orderNumber } = await answered(buyer, recallNumber, 1);
  await react();
  await webhookReceiver.write(db, null);
  const sent = (await db.select().from(webhookMessages)).map(({ body }) => JSON.parse(body));
  expect(Object.fromEntries(sent.map(({ type, data }) => [type, data]))).toMatchObject({
    'recall.started': { recallNumber, idProduct: code, lot: 'L1' },
    'recall.notified': { units: 2 },
    'recall.answered': { units: 1, returnNumber: orderNumber },
    'return.requested': { recallNumber, orderNumber },
  });
});
