import { eq } from 'drizzle-orm';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ledgerEntries } from '../../server/ledger/tables';
import { postReceipt } from '../../server/payments/receipts';
import { events } from '../../server/platform/tables';
import { dayAt } from '../../server/platform/time';
import { importFile } from '../../src/core/contract/operator/imports';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { getPayable } from '../../src/core/contract/payments';
import { billByErp, fiscalNumber } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { debtOf } from '../support/money';

const gateway = await openTestGateway();
const { operator, db, addBuyer, addProduct, setClock } = gateway;
await billByErp(gateway);

const [one, two] = [await addProduct({ stock: 10_000 }), await addProduct({ stock: 10_000 })];
const today = dayAt(new Date());

const send = (kind: string, file: string[] | Buffer, options = {}) =>
  operator.call(
    importFile,
    { kind, ...options },
    { file: Array.isArray(file) ? `${file.join('\n')}\n` : file },
  );
const naming = (cause: string) => expect.stringContaining(cause);
const rowsOf = ({ rejected }) => rejected.map(({ row }) => row);

/** Every file is tried dry first, which must store nothing and report what the real run does. */
async function load(file: string[]) {
  const stored = () => Promise.all([db.$count(ledgerEntries), db.$count(events)]);
  const before = await stored();
  const dry = await send('invoices', file, { dryRun: true });
  expect(await stored()).toEqual(before);
  const report = await send('invoices', file);
  expect(dry).toEqual(report);
  return report;
}

/** A new buyer, and a function that starts a row of a new document of that buyer's. */
async function newCustomer() {
  const buyer = await addBuyer();
  const head = (type = 'Factura', number = fiscalNumber()) =>
    `${type};${number};${buyer.kunnr};${today}`;
  return { buyer, head, kunnr: buyer.kunnr };
}

const HEAD = 'Tipo;Número;Cliente;Fecha';
const LINES = `${HEAD};Código;Cantidad;Neto;Total`;
const LOTS = `${HEAD};Código;Cantidad;Neto;Lote;Total`;

test("the manual's examples import as it says", async () => {
  setClock('2026-03-05T12:00:00-03:00');
  const manual = readFileSync('docs/erp-files.md', 'utf8');
  const [buyer, other] = [await addBuyer(), await addBuyer()];
  await addProduct({ gtin: '07795345009582' });
  const ours = (text: string) =>
    text.replace(/\b0*1001\b/g, buyer.kunnr).replace(/\b1002\b/g, other.kunnr);
  const [invoices, balances, printed] = [...manual.matchAll(/```\w+\n(.*?)\n```/gs)].map(
    ([, text]) => ours(text!).split('\n'),
  );

  expect(await load(invoices!)).toMatchObject({
    read: 5,
    imported: 5,
    rejected: [],
    warnings: [],
    changes: { added: 3 },
  });
  expect(await debtOf(buyer)).toBe(2495);
  expect(await load(invoices!)).toMatchObject({ warnings: [{ reason: naming('(5 rows') }] });
  expect(await debtOf(buyer)).toBe(2495);

  const { warnings } = await send('balances', balances!, { asOf: '2026-03-05T11:00' });
  expect(warnings.map(({ row, reason }) => `Row ${row}, warning: ${reason}`)).toEqual(printed);
  expect(await debtOf(buyer)).toBe(2400);
});

describe('invoices', () => {
  test('a bad document is rejected on all its rows, and the others go in', async () => {
    const { buyer, head } = await newCustomer();
    const [badCell, badSum, badHead] = [head(), head(), head()];
    const report = await load([
      LINES,
      `${badCell};${one};1;10;30`,
      `${head()};${one};1;7;7`,
      `${badCell};${two};dos;20;30`,
      `${badSum};${one};1;10;31`,
      `${badSum};${two};1;20;31`,
      `${badHead};${one};1;10;30`,
      `${badHead.replace(today, '01/01/2020')};${two};1;20;30`,
      `${head()};NO-EXISTE;1;5;5`,
      `${head('Remito')};${one};1;5;5`,
      `${head('')};${one};1;5;5`,
      `${head()};${one};-1;5;5`,
      `${head()};${one};;5;5`,
      `${head('Factura B')};${one};1;5;5`,
      LINES,
      'Total;;;;;;999;999',
    ]);
    expect(report.rejected.map(({ row, reason }) => [row, reason])).toEqual([
      [2, naming('Row 4: The quantity "dos"')],
      [4, naming('The quantity "dos"')],
      [5, naming('add up to $30,00')],
      [6, naming('add up to $30,00')],
      [7, naming('disagree about the day')],
      [8, naming('disagree about the day')],
      [9, naming('No product has the code NO-EXISTE')],
      [10, naming('The type "Remito"')],
      [11, 'The type is empty.'],
      [12, naming('can be negative')],
      [13, 'The quantity is empty.'],
      [14, naming('two letters')],
      [15, 'The row repeats the header.'],
      [16, 'The row is a sum of others.'],
    ]);
    expect(await debtOf(buyer)).toBe(7);
  });

  test('a row of no known document rejects the one that lost it', async () => {
    const { buyer, head } = await newCustomer();
    const [priced, lots] = [head(), head()];
    const report = await load([
      LOTS,
      `${priced};${one};1;10;;30`,
      `${head('Factura', '???')};${two};1;20;;30`,
      `${head()};${one};1;7;;7`,
      `${lots};${one};2;50;L1;50`,
      `${head('Factura', '???')};${one};3;;L2;50`,
    ]);
    expect(rowsOf(report)).toEqual([2, 3, 5, 6]);
    expect(await debtOf(buyer)).toBe(7);
  });

  test("Total is the line's only where the sums prove it", async () => {
    const { buyer, head } = await newCustomer();
    const [equal, unequal] = [head(), head()];
    const twice = [`${equal};${one};1;10;10`, `${equal};${one};1;10;10`];
    const proof = [`${unequal};${one};1;100;100`, `${unequal};${two};1;200;200`];
    expect((await load([LINES, ...twice])).rejected).toMatchObject(
      Array(2).fill({ reason: naming('a row is there twice') }),
    );
    const lost = `${head('Factura', '')};${one};1;5;5`;
    expect(await load([LINES, ...proof, lost])).toMatchObject({ imported: 0 });
    expect(await load([`${LINES} comprobante`, ...proof])).toMatchObject({ imported: 0 });
    expect(await load([LINES, ...twice, ...proof])).toMatchObject({
      imported: 4,
      warnings: [{ reason: naming("each line's") }],
    });
    expect(await debtOf(buyer)).toBe(320);
  });

  test('what no sum can settle is refused with its cause', async () => {
    const { buyer, head } = await newCustomer();
    const start = head();
    const reasonOf = async (file: string[]) => (await load(file)).rejected[0]?.reason;
    expect(
      await reasonOf([LOTS, `${start};${one};5;50;L1;50`, `${start};${one};5;50;L2;50`]),
    ).toContain('Cantidad lote');
    expect(
      await reasonOf([`${LINES};IVA`, `${start};${one};1;100;363;63`, `;;;;${two};1;200;;`]),
    ).toContain("the whole document's");
    expect(await reasonOf([LOTS, `${start};${one};1;5;1,23457E+15;5`])).toContain('ruined');

    const dated = [`${LOTS};Vencimiento`, `${start};${one};1;5;L1;5;30/06/2098`];
    await expect(load(dated)).rejects.toThrow("may be the lot's expiry");
    expect(await debtOf(buyer)).toBe(0);
    expect(await send('invoices', dated, { map: ['expiresOn=Vencimiento'] })).toMatchObject({
      imported: 1,
    });
  });

  test('documents that differ only in their letter are two', async () => {
    const { buyer, head } = await newCustomer();
    const rows = ['FA', 'FB'].map((type) => `${head(type, '0009-00000001')};${one};1;10;10`);
    expect(await load([LINES, ...rows])).toMatchObject({ imported: 2 });
    expect(await debtOf(buyer)).toBe(20);
  });

  test.each([
    ['its number', [0, 1, 2]],
    ['its number', [2, 1, 0]],
    ['its order', [1, 2, 0]],
    ['its order', [2, 0, 1]],
  ])('an invoice cancelled by %s is replaced in the order %j', async (by, places) => {
    const { buyer, head } = await newCustomer();
    const { orderNumber } = await orderLines(buyer, { [one]: 5 });
    const first = fiscalNumber();
    const corrects = by === 'its number' ? `;${first}` : `${orderNumber};`;
    const rows = [
      `${head('FC', first)};${one};5;500;500;${orderNumber};`,
      `${head('NC')};${one};-5;-500;-500;${corrects}`,
      `${head('FC')};${one};6;480;480;${orderNumber};`,
    ];
    const header = `${LINES};Pedido;Comprobante asociado`;
    expect(await load([header, ...places.map((at) => rows[at]!)])).toMatchObject({
      rejected: [],
      warnings: [{ row: places.indexOf(2) + 2, reason: naming('1 units more') }],
    });
    expect(await debtOf(buyer)).toBe(480);
    const third = await load([header, `${head('FC')};${one};1;9;9;${orderNumber};`]);
    expect(third.rejected).toMatchObject([{ reason: naming('already has its last invoice') }]);
  });

  test("a note cannot correct another customer's invoice of the same file", async () => {
    const [mine, theirs] = [await newCustomer(), await newCustomer()];
    const number = fiscalNumber();
    const report = await load([
      `${LINES};Factura asociada`,
      `${mine.head('NC')};${one};1;5;5;${number}`,
      `${theirs.head('FC', number)};${one};1;5;5;`,
    ]);
    expect(report.rejected).toEqual([{ row: 2, reason: naming(`of customer ${theirs.kunnr}`) }]);
  });
});

describe('receipts', () => {
  const RECEIPTS = `${HEAD};Descripción;Neto;Total;Aplica a;Recibo Botica;Medio de pago`;

  test('one pays the invoice that it names, and may be on account', async () => {
    const { buyer, head } = await newCustomer();
    const [older, newer] = [fiscalNumber(), fiscalNumber()];
    await load([
      RECEIPTS,
      `${head('Recibo')};;;-30;${newer};;Cheque`,
      `${head('FC', older)};Flete;100;100;;;`,
      `${head('FC', newer)};Flete;100;100;;;`,
    ]);
    const { documents } = await buyer.call(getPayable);
    expect(documents.map(({ payable }) => payable)).toEqual([100, 70]);
    const report = await load([RECEIPTS, `${head('RC')};;;200;;;`, `${head('RC')};;;-9;;;`]);
    expect(rowsOf(report)).toEqual([3]);
    expect(await debtOf(buyer)).toBe(-30);
  });

  test('one that came by call is not posted again, even after it bounced', async () => {
    const { buyer, head, kunnr } = await newCustomer();
    const payment = { kunnr, amount: 40, method: 'cheque', reference: '778', onAccount: true };
    const posted = await operator.call(recordPayment, { ...payment, erpNumber: '1-55' });
    const file = (amount: number) => [RECEIPTS, `${head('RC', '0001-00000055')};;;${amount};;;`];
    expect(await load(file(40))).toMatchObject({ imported: 1 });
    expect((await load(file(41))).rejected).toMatchObject([{ reason: naming('$40,00') }]);
    expect(await debtOf(buyer)).toBe(-40);
    await operator.call(reversePayment, { receiptNumber: posted.documentNumber, reason: 'Rebotó' });
    await load(file(40));
    expect(await debtOf(buyer)).toBe(0);
  });

  test("one that names Botica's acknowledges a DEBIN, and posts nothing", async () => {
    const { buyer, head, kunnr } = await newCustomer();
    const debin = { kunnr, method: 'debin', reference: 'D1', amount: 6000 } as const;
    const own = await db.transaction((tx) => postReceipt(tx, debin, new Date()));
    const start = head('Recibo');
    expect(rowsOf(await load([RECEIPTS, `${start};;;60;;;DEBIN`]))).toEqual([2]);
    const file = [RECEIPTS, `${start};;;60;;${own};DEBIN`];
    expect(await load(file)).toMatchObject({ imported: 1, warnings: [] });
    expect(await load(file)).toMatchObject({ imported: 1 });
    expect(await debtOf(buyer)).toBe(-60);
    const entries = await db.select().from(ledgerEntries).where(eq(ledgerEntries.kunnr, kunnr));
    expect(entries).toMatchObject([{ erpKey: naming('RC 3 ') }]);
  });
});
