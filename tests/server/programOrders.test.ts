import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPharmacy } from '../../server/accounts/pharmacies';
import { programKeys } from '../../server/accounts/programKeys/tables';
import { linkCode } from '../../server/catalogue/marks/links';
import { productRows } from '../../server/catalogue/productRows';
import { productCodes } from '../../server/catalogue/tables';
import { lockOrder } from '../../server/orders/OrderState';
import { supplyLocked } from '../../server/orders/placeOrder';
import { orders } from '../../server/orders/tables';
import { openApproved } from '../../server/orders/transition';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { setOrderChanges, showOrder } from '../../src/core/contract/operator/orders';
import { mergeProducts } from '../../src/core/contract/operator/products';
import { cancelOrder, changeOrder } from '../../src/core/contract/orderChanges';
import {
  findOrderByReference,
  orderByReference,
  quoteLines,
} from '../../src/core/contract/programOrders';
import { openTestGateway } from '../support/gateway';
import { addProgram, linesOf, refusalOf } from '../support/programs';

const app = await openTestGateway('empty');
const { db, operator, addBuyer, addProduct, stockOf } = app;
await operator.call(setOrderChanges, { allowed: true });

async function addCustomer(fields = {}) {
  const owner = await addBuyer(fields);
  const program = await addProgram(app, owner);
  return {
    owner,
    program,
    quote: (lines) => program.call(quoteLines, { lines }),
    order: (reference, lines, more = {}) =>
      program.call(orderByReference, { reference, lines, ...more }),
    find: (reference) => program.call(findOrderByReference, { reference }),
  };
}

const addCode = (id: string, scheme: string, code: string) =>
  db.insert(productCodes).values({ productId: Number(id), scheme, code });
const unitsOf = ({ lines }) => lines.map((line) => [line.available ?? line.confirmed, line.reason]);

test('each line is answered, a bad one stops no other, and the order gets what was quoted', async () => {
  const { owner, quote, order } = await addCustomer({ discountPercentage: 20 });
  const alike = { drug: 'enalapril', form: 'comp.', presentation: '10 mg comp. x 30' };
  const offered = await addProduct({
    gtin: '07790001000019',
    taxRate: 21,
    offerTiers: [{ minimum: 10, discountPercentage: 10 }],
  });
  const scarce = await addProduct({ ...alike, stock: 4 });
  const [dear, cheap] = [
    await addProduct({ ...alike, pvp: 200_000 }),
    await addProduct({ ...alike, pvp: 50_000, stock: 1 }),
  ];
  await addProduct({ ...alike, presentation: '20 mg comp. x 30' });
  const retired = await addProduct({ isRetired: true, successorId: Number(dear) });
  const [plain, twin] = [await addProduct(), await addProduct()];
  await addCode(plain, 'own', 'AB-1');
  await addCode(plain, 'troquel', '4455661');
  await addCode(plain, 'alfabeta', '77');
  for (const id of [plain, twin]) await addCode(id, 'troquel', '5566771');
  await linkCode(db, owner.kunnr, 'mio-9', Number(twin));
  await owner.call(setCartLine, { idProduct: plain, quantity: 9 });

  const cases = [
    [{ code: 7790001000019, quantity: 6 }, 6, null],
    [{ code: offered, quantity: '4' }, 4, null],
    [{ code: scarce, quantity: 3 }, 3, null],
    [{ code: scarce, quantity: 3 }, 1, 'stock'],
    [{ code: retired, quantity: 2 }, 0, 'discontinued'],
    [{ code: await addProduct({ pvp: null }), quantity: 1 }, 0, 'notForSale'],
    [{ code: await addProduct({ isTraceable: true }), quantity: 1 }, 0, 'gln'],
    [{ code: await addProduct({ monthlyCap: 2 }), quantity: 5 }, 2, 'limit'],
    [{ code: await addProduct({ packSize: 6 }), quantity: 5 }, 0, 'limit'],
    [{ code: '5566771', quantity: 1 }, 0, 'ambiguousCode'],
    [{ code: ' ab-1 ', quantity: 1 }, 1, null],
    [{ code: '445566-1', quantity: 1 }, 1, null],
    [{ code: '77', scheme: 'alfabeta', quantity: 1 }, 1, null],
    [{ code: 'MIO-9', quantity: 1 }, 1, null],
    ...['77', 'nada', '', null, undefined, {}, 'a\0', 'x'.repeat(999)].map((code) => [
      { code, quantity: 1 },
      0,
      'unknownCode',
    ]),
    ...[0, -1, 1.5, 10_000, '1,5', null, undefined, [2]].map((quantity) => [
      { code: plain, quantity },
      0,
      'badQuantity',
    ]),
  ];
  const lines = cases.map(([line]) => line);
  const quoted = await quote(lines);
  expect(unitsOf(quoted)).toEqual(cases.map(([, ...answer]) => answer));
  expect(quoted.lines.slice(0, 10)).toMatchObject([
    {
      code: '7790001000019',
      idProduct: offered,
      unitPrice: 720,
      pvp: 1000,
      offer: { tiers: [{ minimum: 10, unitPrice: 720 }] },
    },
    { unitPrice: 720, taxRate: 21 },
    { unitPrice: 800, offer: null },
    {
      alternatives: [
        { idProduct: cheap, available: 1, unitPrice: 400 },
        { idProduct: dear, available: 2, unitPrice: 1600 },
      ],
    },
    { unitPrice: null, successor: { idProduct: dear, available: 2 } },
    { unitPrice: null },
    {},
    { message: 'Supera tu cupo mensual de 2 unidades.' },
    { message: 'Se vende por paquete cerrado de 6 unidades.' },
    { idProduct: null, candidates: [{ idProduct: plain }, { idProduct: twin }] },
  ]);
  expect(quoted).toMatchObject({ total: 7200 * 1.21 + 10 * 800, obstacle: null });
  expect(await stockOf(scarce)).toBe(4);

  const placed = await order('todo', lines);
  const told = ({ lines }) =>
    lines.map(({ code, idProduct, unitPrice, message, successor, alternatives }, at) => [
      code,
      idProduct,
      at < 14 && unitPrice,
      message,
      successor,
      alternatives,
    ]);
  expect([placed.total, unitsOf(placed), told(placed)]).toEqual([
    quoted.total,
    unitsOf(quoted),
    told(quoted),
  ]);
  expect(await Promise.all([scarce, plain, twin].map(stockOf))).toEqual([0, 97, 99]);
  expect((await owner.call(getCart)).shoppingCartSummary.totalUnits).toBe(9);
});

test('lines that repeat products never get more than they ask or than there is, the earlier first', async () => {
  const { quote } = await addCustomer();
  const stocks = [0, 7, 30];
  const ids = [];
  for (const stock of stocks) ids.push(await addProduct({ stock }));
  const asked = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 12 })));
  await fc.assert(
    fc.asyncProperty(asked, async (pairs) => {
      const left = [...stocks];
      const expected = pairs.map(([at, quantity]) => {
        const units = Math.min(quantity, left[at]!);
        left[at]! -= units;
        return [units, units < quantity ? 'stock' : null];
      });
      expect(
        unitsOf(await quote(linesOf(...pairs.map(([at, units]) => [ids[at], units])))),
      ).toEqual(expected);
    }),
    { numRuns: 25 },
  );
});

test('a reference is one order, also for another key, and is refused with anything else', async () => {
  const { owner, order, find } = await addCustomer();
  const [one, other] = [await addProduct(), await addProduct()];
  const lines = linesOf([one, 2], ['nada', 1], [other, 3]);
  expect(await refusalOf(find('a/1 ñ'))).toBe('404 order_not_found');
  await expect(order('a/1 ñ', linesOf(['nada', 1]))).rejects.toThrow(
    'Renglón 1: Ningún producto tiene el código nada.',
  );
  expect(await refusalOf(order('a/1 ñ', []))).toBe('400 no_valid_lines');
  expect(await refusalOf(order(' ', lines))).toBe('400 invalid_reference');
  expect(await refusalOf(order('a/1 ñ', linesOf([await addProduct({ pvp: 1e12 }), 1])))).toBe(
    '403 not_enough_credit',
  );

  const first = await order('a/1 ñ', lines);
  // A code that appears later must not change the answer.
  await addCode(other, 'own', 'NADA');
  expect(await order('a/1 ñ', lines)).toEqual(first);
  expect(await find('a/1 ñ')).toEqual(first);
  expect(
    await owner.call(orderByReference, { reference: 'a/1 ñ', lines: lines.toReversed() }),
  ).toEqual({ ...first, lines: first.lines.toReversed() });
  for (const change of [
    { lines: lines.slice(1) },
    { lines: [...lines, lines[0]] },
    { lines: lines.with(0, { code: one, quantity: 3 }) },
    { pickUpInStore: true },
    { note: 'Urgente' },
  ])
    await expect(order('a/1 ñ', lines, change)).rejects.toMatchObject({
      statusCode: 409,
      message: expect.stringContaining(first.orderNumber),
    });
  expect([await stockOf(one), await stockOf(other)]).toEqual([98, 97]);

  const neighbour = await addCustomer();
  expect(await refusalOf(neighbour.find('a/1 ñ'))).toBe('404 order_not_found');
  expect((await neighbour.order('a/1 ñ', lines)).orderNumber).not.toBe(first.orderNumber);
});

test('a key changes and cancels, and the reference tells how the order stands', async () => {
  const { program, order, find } = await addCustomer();
  const [idProduct, duplicate, kept] = [await addProduct(), await addProduct(), await addProduct()];
  const lines = [
    ...linesOf([idProduct, 4], [idProduct, 4]),
    { code: duplicate, quantity: 1, valeNumber: 'V-7' },
  ];
  const { orderNumber } = await order('c', lines);
  expect((await operator.call(showOrder, { orderNumber })).lines[1]).toMatchObject({
    valeNumber: 'V-7',
  });
  await program.call(changeOrder, { orderNumber, lines: [{ idProduct, quantity: 5 }] });
  await operator.call(mergeProducts, { pairs: [{ duplicate, kept }] });
  const changed = await order('c', lines);
  expect(unitsOf(changed)).toEqual([
    [4, null],
    [1, 'changed'],
    [1, null],
  ]);
  expect(changed).toMatchObject({
    revision: 2,
    total: 6000,
    lines: [{}, { ordered: 4 }, { idProduct: kept }],
  });
  await program.call(cancelOrder, { orderNumber });
  expect(await order('c', lines)).toMatchObject({ orderNumber, state: 'cancelled', total: 0 });
  expect(unitsOf(await find('c'))).toEqual(Array(3).fill([0, 'cancelled']));
  expect(await stockOf(idProduct)).toBe(100);
});

test("past its key's limit an order is refused or waits, and then tells what was trimmed", async () => {
  const { owner, program, quote, order, find } = await addCustomer();
  await db.update(programKeys).set({ orderLimit: 500_000 }).where(eq(programKeys.id, program.id));
  const [gone, lowered, whole] = [await addProduct(), await addProduct(), await addProduct()];
  const lines = linesOf([gone, 1], [lowered, 5], [whole, 2], ['ninguno', 1]);
  const unknown = [0, 'unknownCode'];
  expect((await quote(lines)).obstacle).toMatchObject({ code: 'needs_approval' });
  expect(await refusalOf(order('big', lines))).toBe('409 needs_approval');
  const waiting = await order('big', lines, { acceptsApproval: true });
  expect(waiting).toMatchObject({
    state: 'awaiting',
    total: 0,
    approval: { state: 'awaiting', amount: 8000 },
  });
  expect(unitsOf(waiting)).toEqual([...Array(3).fill([0, 'awaitingApproval']), unknown]);
  expect(await order('big', lines)).toEqual(waiting);

  await db.transaction(async (tx) => {
    const { order: head } = (await lockOrder(tx, eq(orders.id, Number(waiting.orderNumber))))!;
    const viewer = { pharmacy: await findPharmacy(tx, owner.kunnr), now: new Date() };
    const rows = await productRows(tx, viewer, [lowered, whole].map(Number));
    const wanted = rows.map((row, at) => ({ ...row, cartUnits: [3, 2][at]! }));
    await openApproved(
      tx,
      head,
      { createdAt: viewer.now },
      await supplyLocked(tx, viewer.pharmacy, wanted),
    );
  });
  const approved = await find('big');
  expect([approved.state, approved.approval, approved.total]).toEqual(['open', undefined, 5000]);
  await program.call(changeOrder, {
    orderNumber: approved.orderNumber,
    lines: [{ idProduct: whole, quantity: 1 }],
  });
  expect(unitsOf(await find('big'))).toEqual([
    [0, 'trimmed'],
    [3, 'trimmed'],
    [1, 'changed'],
    unknown,
  ]);

  const { orderNumber } = await order('other', lines, { acceptsApproval: true });
  await program.call(cancelOrder, { orderNumber });
  const withdrawn = await find('other');
  expect(withdrawn.approval).toMatchObject({
    state: 'rejected',
    reason: 'Lo retiró quien lo hizo.',
  });
  expect(unitsOf(withdrawn)).toEqual([...Array(3).fill([0, 'rejected']), unknown]);
});

test('5,000 lines are answered, and one more is refused', async () => {
  const { owner, quote, order } = await addCustomer({ creditLimit: 100 });
  const lines = Array(5000).fill({ code: await addProduct({ stock: 0 }), quantity: 9999 });
  expect(unitsOf(await order('long', lines))).toEqual(Array(5000).fill([0, 'stock']));
  await expect(quote([...lines, lines[0]])).rejects.toThrow('una lista de hasta 5.000 elementos');

  const dear = linesOf([await addProduct(), 1]);
  expect((await quote(dear)).obstacle).toMatchObject({ code: 'not_enough_credit' });
  const quoter = await addProgram(app, owner, { scopes: ['quote'] });
  expect((await quoter.call(quoteLines, { lines: dear })).obstacle).toBeNull();
});
