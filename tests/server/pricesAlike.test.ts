/** Random carts under random rules cost the same everywhere, and what a plain reading of the rules gives. */
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { discountRules } from '../../server/catalogue/discounts/tables';
import { offerRules } from '../../server/catalogue/offers/tables';
import { products } from '../../server/catalogue/tables';
import { invoiceLines, invoices } from '../../server/invoices/tables';
import { orderLines as orderLineRows } from '../../server/orders/tables';
import { sumOf } from '../../server/platform/sums';
import { addDays, dayAt } from '../../server/platform/time';
import { addCartLines } from '../../src/core/contract/addMany';
import { getCart } from '../../src/core/contract/cartContents';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { sendOrder } from '../../src/core/contract/orders';
import { getPriceList } from '../../src/core/contract/priceList';
import { formatDate, formatMoney } from '../../src/core/rules/format';
import { toCentavos } from '../../src/core/rules/money';
import { priceLine, totalsOf } from '../../src/core/rules/price';
import { catalogueOf } from '../support/catalogue';
import { rowsOfWorkbook } from '../support/documents';
import { openTestGateway } from '../support/gateway';

const app = await openTestGateway('empty');
const { db, addBuyer } = app;
const { loadAll } = catalogueOf(app);

const [LABS, SECTORS] = [
  ['Bagó', 'Elea'],
  ['Medicamentos', 'Perfumería'],
];
const CODES = ['A', 'B', 'C', 'D', 'E', 'F'].map((letter) => `${letter}1`);
const AUDIENCES = ['customer', 'group', 'everyone', 'another'];
const today = dayAt(app.gateway.now());

/** In hundredths of one per cent. */
const percentage = fc.integer({ min: 100, max: 9000 });
const conditions = {
  audience: fc.constantFrom(...AUDIENCES),
  days: fc.constantFrom([null, null], [0, 0], [-3, null], [null, 4], [1, null], [-9, -1]),
};
const target = fc.oneof(
  fc.record({
    code: fc.constantFrom(...CODES),
    net: fc.option(fc.integer({ min: 1, max: 9_000_000 })),
  }),
  fc.record({ lab: fc.constantFrom('', ...LABS), sector: fc.constantFrom('', ...SECTORS) }),
);
const keyOf = ({ audience, target: { code, lab, sector } }) => [audience, code, lab, sector].join();
const scene = fc.record({
  general: percentage,
  goods: fc.tuple(
    ...CODES.map((code) =>
      fc.record({
        code: fc.constant(code),
        pvp: fc.integer({ min: 100_000, max: 900_000 }),
        tax: fc.constantFrom(0, 1050, 2100),
        lab: fc.constantFrom(...LABS),
        sector: fc.constantFrom(...SECTORS),
        units: fc.integer({ min: 1, max: 12 }),
      }),
    ),
  ),
  rules: fc.uniqueArray(fc.record({ ...conditions, target, percentage }), {
    selector: keyOf,
    maxLength: 12,
  }),
  offers: fc.uniqueArray(
    fc.record({
      ...conditions,
      code: fc.constantFrom(...CODES),
      minimum: fc.integer({ min: 1, max: 8 }),
      percentage,
    }),
    {
      selector: ({ audience, code }) => audience + code,
      maxLength: 8,
    },
  ),
});

const decimal = (hundredths: number) => (hundredths / 100).toFixed(2).replace('.', ',');
const share = (centavos: number, hundredths: number) =>
  Math.floor((centavos * hundredths + 5000) / 10_000);
const holds = ({ audience, days: [from, to] }) =>
  audience !== 'another' && (from ?? 0) <= 0 && (to ?? 0) >= 0;
const rankOf = ({ audience, target: { code, lab, sector } = {} }) =>
  AUDIENCES.indexOf(audience) * 10 - (code ? 4 : (lab ? 2 : 0) + (sector ? 1 : 0));
const winner = (all) => all.filter(holds).toSorted((one, other) => rankOf(one) - rankOf(other))[0];

function expectedLine({ general, rules, offers }, good) {
  const rule = winner(
    rules.filter(({ target }) =>
      ['code', 'lab', 'sector'].every((field) => !target[field] || target[field] === good[field]),
    ),
  );
  const own = rule?.target.net ?? good.pvp - share(good.pvp, rule?.percentage ?? general);
  const offer = winner(offers.filter(({ code }) => code === good.code));
  const inOffer = offer && own - share(own, offer.percentage);
  const unitPrice = offer && good.units >= offer.minimum ? inOffer : own;
  const net = unitPrice * good.units;
  const listed = offer ? `Desde ${offer.minimum} u.: ${formatMoney(inOffer / 100)}` : null;
  return { own, listed, line: { unitPrice, net, tax: share(net, good.tax) } };
}

async function setUp({ general, goods, rules, offers }) {
  const buyer = await addBuyer({ discountPercentage: general / 100, customerGroup: 'Propio' });
  const written = ({ audience, days }) =>
    [
      { customer: `${buyer.kunnr};`, group: ';Propio', everyone: ';Todos', another: ';Ajeno' }[
        audience
      ],
      ...days.map((offset) => (offset === null ? '' : formatDate(addDays(today, offset)))),
    ].join(';');
  await db.delete(discountRules);
  await db.delete(offerRules);
  await db.update(products).set({ offerTiers: [] });
  await loadAll('products', [
    'codigo;nombre;pvp;iva;laboratorio;sector',
    ...goods.map(({ code, pvp, tax, lab, sector }) =>
      [code, code, decimal(pvp), `${decimal(tax)}%`, lab, sector].join(';'),
    ),
  ]);
  const ruleRows = rules.map(({ target: { code, lab, sector, net }, ...rule }) =>
    [
      written(rule),
      code,
      lab,
      sector,
      net ? `;${decimal(net)}` : `${decimal(rule.percentage)}%;`,
    ].join(';'),
  );
  if (rules.length > 0)
    await loadAll('discounts', [
      'Cliente;Grupo;Desde;Hasta;Código;Laboratorio;Sector;Descuento;Precio neto',
      ...ruleRows,
    ]);
  const offerRows = offers.map((offer) =>
    [written(offer), offer.code, offer.minimum, `${decimal(offer.percentage)}%`].join(';'),
  );
  if (offers.length > 0)
    await loadAll('offers', ['Cliente;Grupo;Desde;Hasta;Código;Mínimo;Descuento', ...offerRows]);
  return buyer;
}

async function expectAlike(given) {
  const buyer = await setUp(given);
  const expected = given.goods.map((good) => expectedLine(given, good));
  const lines = expected.map(({ line }) => line);
  const total = sumOf(lines, ({ net, tax }) => net + tax);
  const inOrder = (rows) =>
    rows.toSorted((one, other) => one.productName.localeCompare(other.productName));

  const [, ...listed] = await rowsOfWorkbook((await buyer.call(getPriceList, {})).bytes);
  expect(listed.map((row) => [toCentavos(row[7]), row[9] ?? null])).toEqual(
    expected.map(({ own, listed }) => [own, listed]),
  );

  await buyer.call(addCartLines, {
    items: given.goods.map(({ code, units }) => ({ code, quantity: units })),
  });
  // The widgets price the cart's rows with these two functions.
  const {
    productList: { rowList },
    version,
  } = await buyer.call(getCart);
  expect(inOrder(rowList).map((row) => priceLine(row, row.cartUnits))).toEqual(lines);
  expect(totalsOf(rowList).total).toBe(total);

  const { orderNumber } = await buyer.call(sendOrder, { typeOrder: 1, cartVersion: version });
  expect(
    inOrder(
      await db
        .select()
        .from(orderLineRows)
        .where(eq(orderLineRows.orderId, Number(orderNumber))),
    ),
  ).toMatchObject(lines);

  await app.operator.call(runCutoff);
  const [invoice] = await db.select().from(invoices).where(eq(invoices.kunnr, buyer.kunnr));
  expect(invoice.total).toBe(total);
  expect(
    inOrder(await db.select().from(invoiceLines).where(eq(invoiceLines.invoiceId, invoice.id))),
  ).toMatchObject(lines);
}

test(
  'in the browser, at confirmation, on the invoice and in the price list',
  { timeout: 120_000 },
  () => fc.assert(fc.asyncProperty(scene, expectAlike), { numRuns: 20 }),
);

test(
  'with no rule, a price is the general discount and then the offer',
  { timeout: 120_000 },
  () => {
    const asReleased = scene.map((given) => ({
      ...given,
      rules: [],
      offers: given.offers.filter(
        ({ audience, days }) => audience === 'everyone' && days[0] === null,
      ),
    }));
    return fc.assert(fc.asyncProperty(asReleased, expectAlike), { numRuns: 4 });
  },
);
