/** Discount rules, offers with a start or an audience, and the price list that shows them. */
import { expect, test } from 'vitest';
import { getAdditionalData } from '../../src/core/contract/finding';
import { listOffers } from '../../src/core/contract/offers';
import { searchDiscounts } from '../../src/core/contract/operator/customers';
import { getPriceList } from '../../src/core/contract/priceList';
import { catalogueOf, namesFound, productFor } from '../support/catalogue';
import { rowsOfWorkbook } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway('empty');
const { operator, addBuyer, addPharmacy, setClock } = app;
const { load, loadAll, show } = catalogueOf(app);

const NOW = '2027-01-10T15:00:00Z';
const RULES = 'Cliente;Grupo;Código;Sector;Laboratorio;Descuento;Precio neto;Desde;Hasta;Quitar';
const OFFERS = 'Código;Descuento;Mínimo;Desde;Hasta;Cliente;Grupo';

await loadAll('products', [
  'codigo;nombre;laboratorio;sector;pvp;iva;stock',
  'M1;Remedio Uno;Bagó;Medicamentos;1.000,00;Exento;500',
  'M2;Remedio Dos;Elea;Medicamentos;1.000,00;0;500',
  'P1;Champú;Bagó;Perfumería;1.000,00;21;500',
  'P2;Jabón;Elea;Perfumería;1.000,00;21;0',
  'F1;=Fórmula;Elea;Perfumería;1.000,00;21;9',
]);
const CODES = ['M1', 'M2', 'P1', 'P2'];

const pricesOf = (buyer, kunnr?: string) =>
  Promise.all(CODES.map(async (code) => (await productFor(buyer, code, kunnr)).discountPrice));
const tiersOf = async (buyer, code: string) =>
  (await productFor(buyer, code)).offerValues.map((tier) => tier.discountPercentage);
/** A session does not outlive a jump of days. */
async function on(day: string, { kunnr }) {
  setClock(`${day}T15:00:00Z`);
  return app.signIn(kunnr);
}

test("a customer's rule beats a group's, and then a product's a laboratory's, and that a sector's", async () => {
  const chain = { discountPercentage: 30, customerGroup: 'Cadenas' };
  const [member, special, outsider] = [
    await addBuyer(chain),
    await addBuyer(chain),
    await addBuyer({ discountPercentage: 30 }),
  ];
  const branch = await addPharmacy({ parentKunnr: special.kunnr, discountPercentage: 5 });
  const file = [
    RULES,
    ';cadenas;;perfumeria;;10;;;;',
    ';Cadenas;;;BAGO;20;;;;',
    `${special.kunnr};;;Perfumería;;12;;;;`,
    `${special.kunnr};;P2;;;;777,77;;;`,
  ];
  await loadAll('discounts', file, { dryRun: true });
  expect(await pricesOf(member)).toEqual([700, 700, 700, 700]);
  await loadAll('discounts', file);
  expect(await pricesOf(member)).toEqual([800, 700, 800, 900]);
  expect(await pricesOf(special)).toEqual([800, 700, 880, 777.77]);
  expect(await pricesOf(outsider)).toEqual([700, 700, 700, 700]);
  expect(await pricesOf(special, branch)).toEqual([950, 950, 950, 950]);
  expect((await loadAll('discounts', file)).changes).toMatchObject({
    added: 0,
    changed: 0,
    unchanged: 4,
  });
  expect((await operator.call(searchDiscounts, { kunnr: special.kunnr })).totalRows).toBe(4);

  const explained = async (matnr: string) =>
    (await special.call(getAdditionalData, { matnr })).priceExplained;
  expect(await explained('P1')).toBe(
    '12% sobre el PVP, para el sector Perfumería. Más IVA del 21%.',
  );
  expect(await explained('M1')).toContain('Exento de IVA');
  expect(await explained('M2')).toBe('30% sobre el PVP, tu descuento general. Más IVA del 0%.');

  await loadAll('discounts', [RULES, `${special.kunnr};;P2;;;;;;;SI`]);
  expect((await productFor(special, 'P2')).discountPrice).toBe(880);
});

test('an invoice counts what is exempt apart from what is taxed at 0%', async () => {
  const invoice = await invoiceFor(app, await addBuyer(), { M1: 1, M2: 2 });
  expect(invoice).toMatchObject({ exempt: 100_000, total: 300_000 });
});

test('a rule holds from its first day to its last', async () => {
  const buyer = await addBuyer();
  await loadAll('discounts', [RULES, `${buyer.kunnr}.0;;;;;10;;15/01/2027;20/01/2027;`]);
  const prices = [];
  for (const day of [14, 15, 20, 21])
    prices.push((await productFor(await on(`2027-01-${day}`, buyer), 'M1')).discountPrice);
  expect(prices).toEqual([1000, 900, 900, 1000]);
});

test('rules that tie or overlap are refused, with both named', async () => {
  const buyer = await addBuyer();
  const rule = (lab: string, days: string) => `${buyer.kunnr};;;;${lab};10;;${days};`;
  const { rejected } = await load('discounts', [
    RULES,
    rule('Elea', ';'),
    rule('ELEA', ';'),
    rule('Bagó', '01/02/2030;10/02/2030'),
    rule('Bagó', '10/02/2030;'),
  ]);
  expect(rejected.map(({ reason }) => /row \d and row \d/.exec(reason)?.[0])).toEqual([
    'row 2 and row 3',
    'row 2 and row 3',
    'row 4 and row 5',
    'row 4 and row 5',
  ]);
  await loadAll('discounts', [RULES, rule('Bagó', '01/02/2030;')]);
  expect(
    (await load('discounts', [RULES, rule('Bagó', '01/03/2030;')])).rejected[0]?.reason,
  ).toContain('the stored one from 01/02/2030 and row 2');
  expect(await pricesOf(buyer)).toEqual([1000, 1000, 1000, 1000]);
});

test.each([
  [';;;;;10;;;;', 'a customer or a group'],
  ['777;;;;;10;;;;', 'no customer 777'],
  [';G;;;;100;;;;', 'give the goods away'],
  [';G;;;Elea;;500,00;;;', "needs a product's code"],
  [';G;M1;;;10;500,00;;;', 'not both'],
  [';G;;;;10;;02/01/2027;01/01/2027;', 'ends before it starts'],
])('the rule %s is rejected', async (row, cause) => {
  expect((await load('discounts', [RULES, row])).rejected).toEqual([
    { row: 2, reason: expect.stringContaining(cause) },
  ]);
});

test.each(['offers', 'discounts'])(
  'an unread condition stops an import of %s until it is ignored',
  async (kind) => {
    const file = ['Código;Grupo;Descuento;Sucursal', 'F1;Nadie;10;Norte'];
    await expect(load(kind, file)).rejects.toMatchObject({ code: 'unread_condition' });
    expect(await load(kind, file, { ignore: ['sucursal'] })).toMatchObject({ imported: 1 });
  },
);

test.each(['Producto', 'Rubro', 'Mínimo'])(
  'an unread %s does not make a rule for everything',
  async (header) => {
    await expect(load('discounts', [`Grupo;${header};Descuento`, 'Nadie;12;10'])).rejects.toThrow(
      `"${header}" looks like a condition`,
    );
  },
);

test('an empty laboratory, as under a merged cell, gets a warning', async () => {
  const { warnings } = await load(
    'discounts',
    ['Grupo;Laboratorio;Descuento', 'Todos;Elea;10', 'Todos;;12'],
    { dryRun: true },
  );
  expect(warnings).toEqual([{ row: 3, reason: expect.stringContaining('for every product') }]);
});

test("an offer's odd group never becomes everyone, and an unknown one gets a warning", async () => {
  const report = await load('offers', ['Código;Descuento;Grupo', 'M1;5;???', 'M2;5;Cadnas'], {
    dryRun: true,
  });
  expect(report).toMatchObject({
    rejected: [{ row: 2 }],
    warnings: [{ row: 3, reason: 'No customer is in the group "Cadnas"' }],
  });
});

test('an offer waits for its start, and reaches only its audience, wherever offers show', async () => {
  const [chosen, other] = [await addBuyer(), await addBuyer()];
  setClock(NOW);
  const file = [
    OFFERS,
    `M1;10;1;15/01/2027;31/01/2027;${chosen.kunnr};`,
    `M1;15;5;15/01/2027;31/01/2027;${chosen.kunnr};`,
  ];
  await loadAll('offers', file);
  expect((await loadAll('offers', file)).changes).toMatchObject({ changed: 0, unchanged: 1 });
  expect((await show('M1')).offers).toEqual([
    expect.stringMatching(/^Cliente \d+: 10%; 15% desde 5 unidades, desde el 15\/01\/2027/),
  ]);
  const seen = async (buyer) => [
    await tiersOf(buyer, 'M1'),
    (await buyer.call(listOffers, { kind: 'scale' })).totalRows,
    await namesFound(buyer, 'remedio', { SearchType: 'Offers' }),
  ];
  expect(await seen(await on('2027-01-14', chosen))).toEqual([[], 0, []]);
  expect(await seen(await on('2027-01-15', chosen))).toEqual([[10, 15], 1, ['Remedio Uno']]);
  expect(await seen(await on('2027-01-15', other))).toEqual([[], 0, []]);
  expect(await seen(await on('2027-02-01', chosen))).toEqual([[], 0, []]);
});

test("an offer that is ahead leaves today's alone, and a row of 0 ends only its own", async () => {
  const buyer = await addBuyer({ customerGroup: 'Sur' });
  setClock(NOW);
  await loadAll('offers', ['Código;Descuento', 'P1;5']);
  await loadAll('offers', [OFFERS, 'P1;8;;20/01/2027;25/01/2027;;', 'P1;9;;24/01/2027;;;Sur']);
  const tiersOn = async (day: number) => tiersOf(await on(`2027-01-${day}`, buyer), 'P1');
  expect([await tiersOn(19), await tiersOn(20), await tiersOn(24)]).toEqual([[5], [8], [9]]);
  await loadAll('offers', [OFFERS, 'P1;0;;;;;Sur']);
  expect([await tiersOn(24), await tiersOn(26), await tiersOn(24)]).toEqual([[8], [5], [8]]);
  await loadAll('offers', ['Código;Descuento', 'P1;0']);
  expect(await tiersOn(24)).toEqual([]);
});

test('offers that tie or overlap are refused with both rows, and a cap goes only with one for all', async () => {
  setClock(NOW);
  const reasonOf = async (...file: string[]) => (await load('offers', file)).rejected[0]?.reason;
  expect(await reasonOf(OFFERS, 'M2;5;;01/02/2027;10/02/2027;;', 'M2;6;;05/02/2027;;;')).toContain(
    'row 2 and row 3',
  );
  expect(await reasonOf(OFFERS, 'M2;5;;;;;Sur', 'M2;6;;;;;sur')).toContain('row 2 and row 3');
  expect(await reasonOf('Código;Descuento;Grupo;Cupo', 'M2;5;Sur;10')).toContain('for everyone');
  await loadAll('offers', ['Código;Descuento;Desde;Cupo', 'F1;5;01/01/2027;10']);
  expect(await show('F1')).toMatchObject({ monthlyCap: 10 });
  expect((await show('M2')).offers).toEqual([]);
});

test('the price list has prices, offers and availability, and its text stays text', async () => {
  const buyer = await addBuyer({ discountPercentage: 10 });
  await loadAll('offers', [OFFERS, `P2;50;3;;;${buyer.kunnr};`]);
  const [header, ...rows] = await rowsOfWorkbook((await buyer.call(getPriceList, {})).bytes);
  const soap = rows.find((row) => row.includes('Jabón'))!;
  expect(Object.fromEntries(header!.map((name, at) => [name, soap[at]]))).toMatchObject({
    PVP: 1000,
    'Tu precio': 900,
    Oferta: 'Desde 3 u.: $450,00',
    Disponible: 'NO',
  });
  const text = (await buyer.call(getPriceList, { format: 'csv' })).bytes.toString();
  expect(text).toContain(";'=Fórmula;");
  expect(text).toMatch(/Jabón;Elea;;"?1000,00"?;10;"?900,00"?;21;/);
});
