import { expect, test } from 'vitest';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { importFile } from '../../src/core/contract/operator/imports';
import { rowOf, xlsxOf } from '../support/craftedFiles';
import { billByErp, erpDocument, fiscalNumber } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { debtOf } from '../support/money';

const gateway = await openTestGateway();
const { operator, addBuyer, addProduct } = gateway;
await billByErp(gateway);

const one = await addProduct({ stock: 10_000 });

const send = (kind: string, file: string[] | Buffer, options = {}) =>
  operator.call(
    importFile,
    { kind, ...options },
    { file: Array.isArray(file) ? `${file.join('\n')}\n` : file },
  );
const naming = (cause: string) => expect.stringContaining(cause);
const rowsOf = ({ rejected }) => rejected.map(({ row }) => row);

const ITEMS = 'Cliente;Tipo;Comprobante;Vencimiento;Saldo';
const state = (file: string[] | Buffer, dryRun = false) =>
  send('balances', file, { asOf: new Date().toISOString(), dryRun });

/** A buyer who owes an invoice of $100 and one of $200. */
async function debtor() {
  const buyer = await addBuyer();
  const numbers = [fiscalNumber(), fiscalNumber()];
  for (const [at, number] of numbers.entries()) {
    const lines = [[one, 1, 100 * (at + 1)]];
    await operator.call(sendDocument, erpDocument({ kunnr: buyer.kunnr, number, lines }));
  }
  const row = (at: number, balance: unknown, kunnr = buyer.kunnr) =>
    `${kunnr};Factura;${numbers[at]};;${balance}`;
  return { buyer, numbers, row, kunnr: buyer.kunnr };
}

test('a dry run lists the differences that the real run adjusts, once', async () => {
  const [some, paid, omitted] = [await debtor(), await debtor(), await debtor()];
  const file = [ITEMS, some.row(0, '80,50'), `${some.kunnr};NC;77;;5`, `${paid.kunnr};;;;0`];
  const dry = await state(file, true);
  expect(dry.differences).toHaveLength(5);
  expect(dry.differences).toContainEqual({
    ...{ kunnr: some.kunnr, type: 'invoice', number: some.numbers[0] },
    ...{ erp: 80.5, botica: 100 },
  });
  expect(dry.warnings).toContainEqual({
    row: 4,
    reason: naming('$0,00 in the ERP, which does not list it, and $200,00 in Botica'),
  });
  expect(await debtOf(some.buyer)).toBe(300);

  expect((await state(file)).differences).toEqual(dry.differences);
  const debts = await Promise.all([some, paid, omitted].map(({ buyer }) => debtOf(buyer)));
  expect(debts).toEqual([75.5, 0, 300]);
  expect(await state(file)).toMatchObject({ imported: 3, differences: [], warnings: [] });
});

test.each([
  ['an amount', ({ row }) => row(1, 'doscientos')],
  ['no number', ({ kunnr }) => `${kunnr};Factura;;;200`],
  ['a repeated item', ({ row }) => row(0, 100)],
  ['a cell too many', ({ row }) => row(1, '200;50')],
  ['a mistyped customer', ({ row }) => row(1, 200, '987654')],
])("a row with %s leaves its customer's debt alone", async (_, badRow) => {
  const [bad, good] = [await debtor(), await debtor()];
  const report = await state([ITEMS, bad.row(0, 100), badRow(bad), good.row(0, 100)]);
  expect(rowsOf(report)).toEqual([2, 3]);
  expect([await debtOf(bad.buyer), await debtOf(good.buyer)]).toEqual([300, 100]);
});

test('a customer that Botica lacks and a sum cost only their own rows', async () => {
  const { buyer, row } = await debtor();
  const report = await state([ITEMS, row(0, 100), '987654;FC;8-8;;1', 'Total;;;;101']);
  expect(rowsOf(report)).toEqual([3, 4]);
  expect(await debtOf(buyer)).toBe(100);
});

test("a file that may lack anyone's item is refused whole", async () => {
  const { buyer, row } = await debtor();
  const sheet = [ITEMS, row(0, 100), row(1, 200)].map((line, at) =>
    rowOf(line.split(';'), `r="${at + 1}" ${at === 2 ? 'hidden="1"' : ''}`),
  );
  await expect(state(xlsxOf(sheet.join('')))).rejects.toThrow('hidden rows');
  await expect(state([ITEMS, row(0, 100), row(1, 200, '')])).rejects.toThrow('Row 3: ');
  await expect(state([`${ITEMS};Debe;Haber`, row(0, '1;1;0')])).rejects.toThrow('running total');
  await expect(state(['Cliente;Saldo', `${buyer.kunnr};5`])).rejects.toThrow('for number');
  await expect(send('balances', [ITEMS, row(0, 100)])).rejects.toThrow('--as-of');
  expect(await debtOf(buyer)).toBe(300);
});
