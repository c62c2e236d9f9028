import { desc } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { webhookMessages } from '../../server/erp/tables';
import { webhookReceiver } from '../../server/erp/webhook';
import { addDays, dayAt } from '../../server/platform/time';
import { getNotifications } from '../../src/core/contract/notifications';
import { recordPayment } from '../../src/core/contract/operator/payments';
import {
  approveReturn,
  rejectReturn,
  setReturnPolicy,
} from '../../src/core/contract/operator/returns';
import { getPayable } from '../../src/core/contract/payments';
import {
  clearReturnCart,
  createReturn,
  deleteReturn,
  exportReturns,
  getLaboratories,
  getReturn,
  getReturnCart,
  printReturn,
  searchExpiredGoods,
  searchGoods,
  searchReturns,
  sendReturnCart,
  setReturnLine,
} from '../../src/core/contract/returns';
import { rowsOfWorkbook, textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { debtOf, withKey } from '../support/money';

const app = await openTestGateway('empty');
const { db, operator, addBuyer, addProduct } = app;
const DAY = 86_400_000;
const inDays = (days: number) => addDays(dayAt(app.gateway.now()), days);

/** A pharmacy that was invoiced ten units at $1.210 with tax. */
async function invoiced(fields: Parameters<typeof addProduct>[0] = {}) {
  const buyer = await addBuyer();
  const idProduct = await addProduct({ taxRate: 21, ...fields });
  const { invoiceNumber } = await invoiceFor(app, buyer, { [idProduct]: 10 });
  const line = { idProduct, invoiceNumber, lot: 'l1', quantity: 1 };
  return {
    ...buyer,
    line,
    put: (more = {}) => buyer.call(setReturnLine, { type: 'commodities', ...line, ...more }),
    ask: (more = {}, type = 'commodities') =>
      buyer.call(createReturn, { type, remittanceNumber: 'R1', lines: [{ ...line, ...more }] }),
    available: async () => (await buyer.call(searchGoods, { invoiceNumber })).rowList[0]!.available,
  };
}

test('goods are found by invoice, words, barcode, laboratory and channel', async () => {
  const buyer = await invoiced({ name: 'ÁCIDO FÓLICO', lab: 'Uno', gtin: '07795312020763' });
  await invoiceFor(app, buyer, {
    [await addProduct({ name: 'JABÓN', lab: 'Dos', isMedicinal: false })]: 1,
  });
  const names = async (filters: Record<string, unknown>) =>
    (await buyer.call(searchGoods, filters)).rowList.map((row) => row.productDescription);
  expect(await names({})).toEqual(['JABÓN', 'ÁCIDO FÓLICO']);
  const { invoiceNumber } = buyer.line;
  for (const filters of [
    { invoiceNumber },
    { searchText: 'acido fol' },
    { searchText: '7795312020763', lot: 'X' },
    { laboratory: 'Uno' },
    { channel: 'medicines' },
  ]) {
    expect(await names(filters)).toEqual(['ÁCIDO FÓLICO']);
  }
  expect((await buyer.call(searchExpiredGoods)).rowList[0]).toMatchObject({ auartReturn: 'RTV' });
  expect((await buyer.call(getLaboratories)).rowList.map(({ name }) => name)).toEqual([
    'Todos',
    'Dos',
    'Uno',
  ]);
});

test('a cart becomes one request, however often its key is sent', async () => {
  const buyer = await invoiced();
  await buyer.put({ quantity: 2 });
  const stale = (await buyer.put({ quantity: 1, add: true })).version;
  const cart = await buyer.put({ lot: 'L2', reason: 'broken' });
  expect(cart).toMatchObject({ totalRows: 2, totalUnits: 4, credit: 4840 });
  const send = (more = {}) =>
    buyer.call(
      sendReturnCart,
      { type: 'commodities', remittanceNumber: '5', cartVersion: cart.version, ...more },
      withKey('key'),
    );
  await expect(send({ remittanceNumber: ' ' })).rejects.toThrow(
    'Complete el número de remito para completar la devolución',
  );
  await expect(send({ remittanceNumber: '1'.repeat(21) })).rejects.toMatchObject({
    statusCode: 400,
  });
  await expect(send({ cartVersion: stale })).rejects.toMatchObject({ code: 'cart_changed' });
  const [first, ...retries] = await Promise.all([send(), send(), send()]);
  expect(retries).toEqual([first, first]);
  expect(first).toMatchObject({
    status: 'pending',
    auartReturn: 'RTG',
    expectedCredit: 4840,
    lines: [{ lot: 'L1', quantity: 3 }, { lot: 'L2' }],
  });
  expect((await buyer.call(getReturnCart, { type: 'commodities' })).totalRows).toBe(0);
  expect(await debtOf(buyer)).toBe(12_100);
});

test('returns never exceed the invoice, across types, lots and concurrent requests', async () => {
  const buyer = await invoiced();
  await buyer.put({ quantity: 6 });
  await expect(buyer.put({ quantity: 5, lot: 'L2' })).rejects.toThrow(/hasta 10 u., no 11/);
  const types = ['commodities', 'missing', 'commodities', 'missing', 'commodities'];
  const tries = await Promise.allSettled(types.map((type) => buyer.ask({ quantity: 3 }, type)));
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  expect(await buyer.available()).toBe(1);
  const cart = await buyer.call(getReturnCart, { type: 'commodities' });
  expect(cart.rowList[0]!.refusal).toContain('9 ya se devolvieron o están pendientes');
  await expect(
    buyer.call(sendReturnCart, { type: 'commodities', remittanceNumber: '1' }),
  ).rejects.toMatchObject({ code: 'not_returnable' });
  expect((await buyer.call(clearReturnCart, { type: 'commodities' })).totalRows).toBe(0);
});

test('a refusal says why', async () => {
  const buyer = await invoiced();
  const refusals: [object, string, RegExp][] = [
    [{ lot: '' }, 'commodities', /indicá su lote/],
    [{ reason: 'notReceived' }, 'commodities', /no corresponde a Mercadería/],
    [{ expiry: inDays(-2) }, 'commodities', /devolvelo en Vencidos/],
    [{ invoiceNumber: '' }, 'commodities', /Indicá la factura/],
    [{ quantity: 0 }, 'commodities', /mayor que cero/],
    [{}, 'expired', /Indicá el vencimiento/],
    [{ expiry: '2027-02-30' }, 'expired', /no es una fecha/],
    [{ expiry: inDays(92) }, 'expired', /Se acepta como vencido desde/],
    [{ expiry: inDays(-182) }, 'expired', /hace más de 180 días/],
  ];
  for (const [line, type, why] of refusals)
    await expect(buyer.ask(line, type)).rejects.toThrow(why);
  expect(await buyer.ask({ expiry: inDays(30) }, 'expired')).toMatchObject({ auartReturn: 'RTV' });
});

test("time windows and the cold chain follow the operator's policy", async () => {
  const buyer = await invoiced({ isCool: true });
  await expect(buyer.ask()).rejects.toThrow(/cadena de frío/);
  await buyer.ask({}, 'missing');
  app.advance(9 * DAY);
  const later = await app.signIn(buyer.username);
  const ask = (type: string) =>
    later.call(createReturn, { type, remittanceNumber: '1', lines: [buyer.line] });
  await expect(ask('missing')).rejects.toThrow(/plazo de 7 días/);
  expect((await later.call(searchGoods, { type: 'missing' })).totalRows).toBe(0);
  const named = await later.call(searchGoods, {
    type: 'missing',
    invoiceNumber: buyer.line.invoiceNumber,
  });
  expect(named.rowList[0]!.refusal).toMatch(/plazo de 7 días/);
  expect(await operator.call(setReturnPolicy, { missingDays: 15, coldChain: true })).toMatchObject({
    commoditiesDays: 30,
  });
  await ask('missing');
  await ask('commodities');
  await operator.call(setReturnPolicy, { missingDays: 7, coldChain: false });
});

test('leftovers earn no credit, and need a remito only when they are on no invoice', async () => {
  const buyer = await invoiced();
  const send = (lines: object[], remittanceNumber?: string) =>
    buyer.call(createReturn, { type: 'leftovers', lines, remittanceNumber });
  const { orderNumber } = await send([{ ...buyer.line, quantity: 12 }]);
  await addProduct({ name: 'SOBRANTE SUELTO' });
  const [stray] = (await buyer.call(searchGoods, { unbilled: true, searchText: 'suelto' })).rowList;
  expect(stray).toMatchObject({ invoiceNumber: null, auartReturn: '' });
  const lines = [{ idProduct: stray!.idProduct, quantity: 1, lot: 'A' }];
  await expect(send(lines)).rejects.toMatchObject({ code: 'remittance_required' });
  await send(lines, '77');
  expect(await operator.call(approveReturn, { orderNumber })).toMatchObject({
    credit: 0,
    creditNoteNumber: null,
  });
  expect([await buyer.available(), await debtOf(buyer)]).toEqual([10, 12_100]);
});

test('approval credits its own invoice once, and tells the pharmacy and the ERP', async () => {
  await webhookReceiver.write(db, { url: 'https://erp.invalid', secret: 'unused' });
  const buyer = await invoiced();
  const { invoiceNumber } = await invoiceFor(app, buyer, { [buyer.line.idProduct]: 5 });
  const { orderNumber } = await buyer.ask({ invoiceNumber, quantity: 4 });
  const partly = { orderNumber, lines: [{ position: 1, units: 3 }] };
  await expect(operator.call(approveReturn, partly)).rejects.toThrow(/Give a note/);
  await expect(
    operator.call(approveReturn, { orderNumber, lines: [{ position: 1, units: 5 }] }),
  ).rejects.toThrow(/has 4 units/);
  await expect(
    operator.call(approveReturn, { orderNumber, lines: [{ position: 2, units: 1 }] }),
  ).rejects.toThrow(/no line 2/);
  const decide = () => operator.call(approveReturn, { ...partly, note: 'Una caja abierta.' });
  for (const decided of await Promise.all([decide(), decide()]))
    expect(decided).toMatchObject({ status: 'partial', credit: 3630 });
  await expect(operator.call(rejectReturn, { orderNumber, note: 'No.' })).rejects.toMatchObject({
    code: 'already_decided',
  });
  await expect(buyer.call(deleteReturn, { orderNumber, type: 'RTG' })).rejects.toMatchObject({
    code: 'already_decided',
  });
  expect((await buyer.call(getPayable)).documents.map(({ balance }) => balance)).toEqual([
    12_100, 2420,
  ]);

  await operator.call(recordPayment, {
    kunnr: buyer.kunnr,
    amount: 20,
    method: 'cash',
    reference: '1',
  });
  await eventConsumer.run(app.gateway);
  const { result } = await buyer.call(getNotifications, { page: 0, size: 10 });
  expect(result.map(({ subject }) => subject)).toEqual(
    expect.arrayContaining([
      `Tu solicitud N.º ${orderNumber} fue aprobada en parte`,
      'Recibimos tu pago de $20,00',
    ]),
  );
  const sent = (await db.select().from(webhookMessages).orderBy(desc(webhookMessages.id))).map(
    ({ body }) => JSON.parse(body),
  );
  const dataOf = (type: string) =>
    sent.find((message) => message.type === type && message.kunnr === buyer.kunnr).data;
  expect(dataOf('return.decided')).toMatchObject({
    orderNumber,
    credit: 3630,
    lines: [{ approved: 3 }],
  });
  expect(dataOf('payment.received')).toMatchObject({ amount: 20, method: 'cash' });
});

test('rejecting or deleting a request frees its units', async () => {
  const buyer = await invoiced();
  const [kept, deleted] = [await buyer.ask({ quantity: 4 }), await buyer.ask({ quantity: 6 })];
  expect(await buyer.available()).toBe(0);
  await operator.call(rejectReturn, {
    orderNumber: kept.orderNumber,
    note: 'Fuera de condiciones.',
  });
  const history = await buyer.call(deleteReturn, { orderNumber: deleted.orderNumber, type: 'RTG' });
  expect(history.rowList).toMatchObject([
    { orderNumber: kept.orderNumber, status: 'rejected', credit: 0 },
  ]);
  await expect(
    operator.call(approveReturn, { orderNumber: deleted.orderNumber }),
  ).rejects.toMatchObject({ statusCode: 404 });
  expect([await buyer.available(), await debtOf(buyer)]).toEqual([10, 12_100]);
});

test("another pharmacy's invoices and requests are not found", async () => {
  const [buyer, stranger] = [await invoiced(), await invoiced()];
  const { orderNumber } = await buyer.ask();
  await expect(stranger.ask(buyer.line)).rejects.toMatchObject({ statusCode: 404 });
  for (const call of [getReturn, printReturn, deleteReturn]) {
    await expect(
      stranger.call<unknown, unknown>(call, { orderNumber, type: 'RTG' }),
    ).rejects.toMatchObject({ statusCode: 404 });
  }
  await expect(
    stranger.call(searchReturns, { historicalReturn: { idClient: buyer.kunnr } }),
  ).rejects.toMatchObject({ statusCode: 403 });
  expect(
    (await stranger.call(searchGoods, { invoiceNumber: buyer.line.invoiceNumber })).totalRows,
  ).toBe(0);
});

test('the export has a row for each line, with typed text as text', async () => {
  const buyer = await invoiced();
  const { orderNumber } = await buyer.ask({ lot: '=1+1', quantity: 2 });
  await buyer.ask({}, 'missing');
  const [, ...rows] = await rowsOfWorkbook(
    (await buyer.call(exportReturns, { type: 'commodities' })).bytes,
  );
  expect(rows).toEqual([expect.arrayContaining([orderNumber, '=1+1', 2, 2420])]);
  const voucher = textOfPdf((await buyer.call(printReturn, { orderNumber })).bytes);
  expect(voucher).toEqual(expect.arrayContaining([`Devolución N.º ${orderNumber}`, '$2.420,00']));
});
