import { expect, test } from 'vitest';
import { addDays, dayAt } from '../../server/platform/time';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { approveReturn, showReturn } from '../../src/core/contract/operator/returns';
import { searchDeliveries } from '../../src/core/contract/invoiceHistory';
import { finishReception, getReception, searchReceptions } from '../../src/core/contract/receiving';
import {
  createReturn,
  deleteReturn,
  getReturnCart,
  searchGoods,
  searchReturns,
  setReturnLine,
} from '../../src/core/contract/returns';
import { flagsOf, tally } from '../../src/core/rules/tally';
import type { Client } from '../support/client';
import { erpDocument } from '../support/erp';
import { orderLines } from '../support/invoices';
import { debtOf } from '../support/money';
import { madeUpBarcode } from '../support/orderFiles';
import { receiving } from '../support/receiving';
import { openRecalls, type Buyer } from '../support/recalls';

const { app, addProduct, addUser, byErp, recall } = await openRecalls();
const { operator, addBuyer } = app;
const DAY = 86_400_000;
const inDays = (days: number) => addDays(dayAt(new Date()), days);

let productCount = 0;
/** A medicine at $1.210 with tax. */
async function addBox(name: string, fields = {}) {
  const barcode = madeUpBarcode(++productCount);
  const id = await addProduct({ name, gtin: `0${barcode}`, isMedicinal: true, ...fields });
  return { id, barcode };
}

async function dispatched(buyer: Buyer, wanted: Record<string, number>, lots: object[] = []) {
  const { orderNumber } = await orderLines(buyer, wanted);
  await operator.call(runCutoff);
  const { rowList } = await buyer.call(searchDeliveries);
  const { deliveryNumber } = rowList.find((row) => row.orderNumbers.includes(orderNumber))!;
  await operator.call(moveDelivery, { deliveryNumber, status: 'dispatched', lots });
  return { deliveryNumber, orderNumber };
}

test('two people count, each key counts once, and finishing claims once however often it is sent', async () => {
  const [owner, a, b] = [await addBuyer(), await addBox('A'), await addBox('B')];
  const colleague = await addUser(owner.kunnr, 'Comprador');
  const delivery = await dispatched(owner, { [a.id]: 5, [b.id]: 3 }, [{ code: b.id, lot: 'b1' }]);
  const [mine, theirs] = [receiving(owner, delivery), receiving(colleague, delivery)];
  const { invoiceNumber } = (await owner.call(searchGoods)).rowList[0]!;
  const held = { type: 'missing', idProduct: a.id, invoiceNumber, quantity: 1 };
  const cart = await owner.call(setReturnLine, held);

  const scans = ['k1', 'k2'].map((key) => ({ key, barcode: a.barcode }));
  const tick = { idProduct: b.id, units: 3, isTick: true };
  await Promise.all([mine.count(...scans), mine.count(...scans), mine.count(tick)]);
  await theirs.count({ undoes: 'late' }, tick, { barcode: a.barcode });
  const stale = await mine.suggested();
  await theirs.count({ key: 'late', barcode: a.barcode }, { barcode: b.barcode });
  const seen = await owner.call(getReception, delivery);
  expect(tally(seen).map(({ counted }) => counted)).toEqual([3, 4]);
  expect((await owner.call(getReception, { ...delivery, skip: 6 })).entries).toEqual(
    seen.entries.slice(6),
  );
  await expect(owner.call(finishReception, stale)).rejects.toMatchObject({ statusCode: 409 });

  // A Comprador ends the count, and leaves the claims to someone who may make them.
  await expect(theirs.finish()).rejects.toMatchObject({ statusCode: 403 });
  expect((await theirs.review()).differences.map(({ credit }) => credit)).toEqual([0, 0]);
  expect((await theirs.finish({ claims: [] })).status).toBe('toClaim');
  const input = await mine.suggested();
  expect(input.claims).toMatchObject([
    { quantity: 2, credit: 2420, note: expect.stringContaining('carrito de Faltantes') },
    { quantity: 1, credit: 0, lot: 'B1', asksLot: true },
  ]);
  const send = () => owner.call(finishReception, input);
  const [{ claims, status }] = await Promise.all([send(), send()]);
  await send();
  expect([status, (await owner.call(searchReturns)).totalRows]).toEqual(['received', 2]);
  const remittanceNumber = delivery.deliveryNumber;
  expect(await Promise.all(claims.map((claim) => operator.call(showReturn, claim)))).toMatchObject([
    { type: 'missing', remittanceNumber, lines: [{ idProduct: a.id, quantity: 2, invoiceNumber }] },
    { type: 'leftovers', remittanceNumber, lines: [{ idProduct: b.id, quantity: 1, lot: 'B1' }] },
  ]);
  expect((await owner.call(getReturnCart, held)).version).toBe(cart.version);
  expect((await colleague.call(getReception, delivery)).claims).toEqual([]);

  // A repeated scan leaves it finished. A late one reopens it, and shows the claim to be too large.
  expect((await mine.count(...scans)).status).toBe('received');
  expect((await theirs.count({ barcode: a.barcode })).status).toBe('counting');
  expect((await mine.review()).warnings).toEqual([expect.stringContaining('tiene 1 u. más')]);
  await owner.call(deleteReturn, claims[0]!);
  expect((await send()).claims).toHaveLength(1);
  await operator.call(approveReturn, (await mine.finish()).claims[1]!);
  expect(await debtOf(owner)).toBe(7 * 1210);
});

test('each kind of faulty box is flagged, and becomes its claim or says why not', async () => {
  const buyer = await addBuyer();
  const [a, cold, recalled, stray] = [
    await addBox('A'),
    await addBox('FRIO', { isCool: true }),
    await addBox('RETIRADO'),
    await addBox('AJENO'),
  ];
  const delivery = await dispatched(buyer, { [a.id]: 6, [cold.id]: 1, [recalled.id]: 1 }, [
    { code: a.id, lot: 'L1', expiresOn: inDays(700) },
    { code: recalled.id, lot: 'R1' },
  ]);
  await recall(recalled.id, 'r1');
  await recall(a.id, 'MALO');
  const { count, differences, suggested, finish } = receiving(buyer, delivery);
  const { barcode } = a;
  const counted = await count(
    { barcode, lot: 'l1', serial: 'S1' },
    { barcode, lot: 'L1', serial: 'S1' },
    { barcode, lot: 'L2', expiry: inDays(180) },
    { barcode, lot: 'L1', expiry: inDays(179) },
    { barcode, lot: 'L1', expiry: inDays(-1) },
    { barcode, lot: 'malo' },
    { idProduct: a.id, isBroken: true },
    { barcode: cold.barcode, lot: 'F1', expiry: inDays(30) },
    { barcode: recalled.barcode },
    { barcode: stray.barcode },
    { barcode: madeUpBarcode(999) },
  );
  expect(tally(counted).map((line) => [line.productName, line.counted, ...flagsOf(line)])).toEqual([
    ['AJENO', 1, 'notBilled'],
    [madeUpBarcode(999), 1, 'unknown'],
    ['A', 6, 'recalled', 'expired', 'repeatedSerial', 'broken', 'shortExpiry', 'otherLot'],
    ['FRIO', 1, 'shortExpiry'],
    ['RETIRADO', 1, 'recalled'],
  ]);
  expect(await differences()).toEqual([
    'open 1 AJENO leftovers sentUnbilled',
    `refused 1 ${madeUpBarcode(999)} leftovers sentUnbilled`,
    'open 1 A commodities sentWrong',
    'open 1 A commodities shortExpiry',
    'open 1 A expired expired',
    'open 1 A commodities labFault',
    'open 1 A commodities broken',
    'refused 1 FRIO commodities shortExpiry',
    'refused 1 RETIRADO commodities labFault',
  ]);

  // The stray medicine has no lot.
  const [ofStray, ...others] = (await suggested()).claims;
  await expect(finish()).rejects.toThrow('AJENO: Es un medicamento: indicá su lote.');
  expect((await buyer.call(searchReturns)).totalRows).toBe(0);
  const { claims } = await finish({ claims: [{ ...ofStray, lot: 'z9' }, ...others.slice(0, -1)] });
  expect(claims.map(({ type, totalUnits }) => [type, totalUnits])).toEqual([
    ['leftovers', 1],
    ['commodities', 2],
    ['expired', 1],
  ]);
  expect((await differences()).filter((one) => one.startsWith('open'))).toEqual([
    'open 1 A commodities sentWrong',
    'open 1 A commodities broken',
  ]);
  expect((await suggested()).claims).toEqual([]);
});

test('what was claimed by hand or credited is not claimed again, and the policy keeps its time limit', async () => {
  const [buyer, a, b] = [await addBuyer(), await addBox('A'), await addBox('B')];
  const delivery = await dispatched(buyer, { [a.id]: 10, [b.id]: 4 });
  const { invoiceNumber } = (await buyer.call(searchGoods)).rowList[0]!;
  const lines = [{ idProduct: a.id, invoiceNumber, quantity: 2 }];
  await buyer.call(createReturn, { type: 'missing', lines });
  const short = { status: 'dispatched', lines: [{ code: b.id, units: 3 }] };
  await operator.call(moveDelivery, { ...delivery, ...short });
  const { count, differences } = receiving(buyer, delivery);
  await count({ idProduct: a.id, units: 7 }, { idProduct: b.id, units: 3 });
  expect(await differences()).toEqual([
    'claimed 2 A missing notReceived',
    'open 1 A missing notReceived',
  ]);

  const untouched = await dispatched(buyer, { [a.id]: 1 });
  const listed = async ({ call }: Client) =>
    (await call(searchReceptions)).rowList.map((row) => [row.deliveryNumber, row.status]);
  const counting = [delivery.deliveryNumber, 'counting'];
  expect(await listed(buyer)).toEqual([[untouched.deliveryNumber, 'pending'], counting]);
  app.advance(9 * DAY);
  const later = await app.signIn(buyer.kunnr);
  expect(await listed(later)).toEqual([counting]);
  expect((await receiving(later, delivery).review()).differences[1]).toMatchObject({
    state: 'refused',
    note: expect.stringContaining('El plazo de 7 días'),
  });
});

test('with the ERP billing, a claim waits for the invoice and follows what that bills', async () => {
  await byErp();
  const buyer = await addBuyer();
  const [a, b, c, d] = [await addBox('A'), await addBox('B'), await addBox('C'), await addBox('D')];
  const delivery = await dispatched(buyer, { [a.id]: 5, [b.id]: 5, [c.id]: 1 });
  const { count, differences, finish } = receiving(buyer, delivery);
  await count(
    { idProduct: a.id, units: 2 },
    { idProduct: b.id, units: 4 },
    { idProduct: c.id, units: 2, lot: 'C1' },
  );
  expect(await differences()).toEqual([
    'awaitsInvoice 3 A missing notReceived',
    'awaitsInvoice 1 B missing notReceived',
    'open 1 C leftovers sentUnbilled',
  ]);
  expect(await finish()).toMatchObject({ status: 'toClaim', claims: [{ type: 'leftovers' }] });

  // It bills only the B that came, adds a product that was not ordered, and then credits one A.
  const { kunnr } = buyer;
  const lines = [
    [a.id, 5, 4500],
    [b.id, 4, 3600],
    [c.id, 1, 900],
    [d.id, 1, 900],
  ];
  const invoice = erpDocument({ kunnr, lines, orderNumbers: [delivery.orderNumber] });
  await operator.call(sendDocument, invoice);
  const note = { type: 'creditNote', invoiceNumber: invoice.number, lines: [[a.id, 1, 900]] };
  await operator.call(sendDocument, erpDocument({ kunnr, ...note }));
  expect(await differences()).toEqual([
    'open 2 A missing notReceived',
    'refused 1 A missing notReceived',
    'claimed 1 C leftovers sentUnbilled',
    'open 1 D missing notReceived',
  ]);
  const { status, claims } = await finish();
  expect([status, claims.length]).toEqual(['received', 2]);
  expect((await operator.call(showReturn, claims[1]!)).expectedCredit).toBe(2700);
});

test("one invoice for two deliveries keeps each one's claims apart", async () => {
  await byErp();
  const [buyer, a] = [await addBuyer(), await addBox('A')];
  const both = [await dispatched(buyer, { [a.id]: 3 }), await dispatched(buyer, { [a.id]: 3 })];
  const orderNumbers = both.map(({ orderNumber }) => orderNumber);
  const invoice = erpDocument({ kunnr: buyer.kunnr, orderNumbers, lines: [[a.id, 6, 5400]] });
  await operator.call(sendDocument, invoice);
  for (const delivery of both) {
    const { count, finish } = receiving(buyer, delivery);
    await count({ idProduct: a.id, units: 2 });
    expect((await finish()).claims).toMatchObject([{ type: 'missing', totalUnits: 1 }]);
  }
});

test("a bad entry stores none of its batch, and only the pharmacy's own people count", async () => {
  const [buyer, a] = [await addBuyer(), await addBox('A')];
  const branch = await addBuyer({ parentKunnr: buyer.kunnr });
  const delivery = await dispatched(branch, { [a.id]: 2 });
  const good = { barcode: a.barcode };
  const { count } = receiving(buyer, delivery);
  for (const [bad, cause] of [
    [{ barcode: '2990000000000' }, 'no es un código de barras'],
    [{ idProduct: '1999999999' }, 'No existe el producto'],
    [{ ...good, expiry: '2027-02-30' }, 'no es una fecha'],
    [{ ...good, undoes: 'k' }, 'solo uno'],
    [{ ...good, serial: 'S', units: 2 }, 'una sola caja'],
  ] as const)
    await expect(count(good, bad)).rejects.toThrow(cause);
  await expect(count(...Array(201).fill(good))).rejects.toThrow('200');
  const [stranger, onlooker] = [await addBuyer(), await addUser(branch.kunnr, 'Consulta')];
  await expect(receiving(stranger, delivery).count(good)).rejects.toMatchObject({
    statusCode: 404,
  });
  await expect(receiving(onlooker, delivery).count(good)).rejects.toMatchObject({
    statusCode: 403,
  });

  await count(good);
  expect((await onlooker.call(getReception, delivery)).entries).toHaveLength(1);
  await receiving(buyer, delivery).finish();
  expect((await branch.call(searchReturns)).rowList).toMatchObject([{ totalUnits: 1 }]);
});
