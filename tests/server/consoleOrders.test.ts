/** An order as staff take it, change it and dispatch it. */
import { describe, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { getNotifications } from '../../src/core/contract/notifications';
import { getToday } from '../../src/core/contract/operator/console';
import { moveDelivery, runCutoff, showDelivery } from '../../src/core/contract/operator/deliveries';
import { exportOrders } from '../../src/core/contract/operator/erp';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import {
  changeAsStaff,
  getOrderStory,
  previewLowering,
  searchAllOrders,
  showOrder,
} from '../../src/core/contract/operator/orders';
import {
  placeForCustomer,
  quoteForCustomer,
  readPastedOrder,
} from '../../src/core/contract/operator/phoneOrders';
import { showLot } from '../../src/core/contract/operator/recalls';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { openTestGateway } from '../support/gateway';
import { withKey } from '../support/money';
import { addMember } from '../support/staff';

const app = await openTestGateway();
const { gateway, operator, addBuyer, addProduct, changeProduct, stockOf } = app;
const staff = await addMember(app, 'Administración', { username: 'marta', name: 'Marta Ríos' });

const place = (kunnr: string, code: string, quantity: number, more = {}) =>
  staff.call(placeForCustomer, { kunnr, lines: [{ code, quantity }], ...more });

describe('an order by phone', () => {
  test("is at the customer's prices, in the member's name, and leaves the cart as it was", async () => {
    const { call, kunnr } = await addBuyer({ discountPercentage: 30 });
    const code = await addProduct({ taxRate: 21 });
    const cart = await call(setCartLine, { idProduct: code, quantity: 2 });
    const lines = [
      { code, quantity: 4 },
      { code, quantity: 6 },
    ];
    const quote = await staff.call(quoteForCustomer, { kunnr, lines });
    expect(quote).toMatchObject({
      total: 8470,
      refusal: null,
      lines: [{ ordered: 10, confirmed: 10, unitPrice: 700 }],
    });
    const { orderNumber, total } = await staff.call(placeForCustomer, {
      kunnr,
      lines,
      version: quote.version,
    });
    expect([total, await stockOf(code)]).toEqual([8470, 90]);

    await eventConsumer.run(gateway);
    const [notice] = (await call(getNotifications, { page: 0, size: 1 })).result;
    expect(notice).toMatchObject({
      subject: `La droguería cargó tu pedido N.º ${orderNumber}`,
      body: expect.stringContaining('Lo tomó Marta Ríos'),
    });
    expect((await call(searchOrders)).rowList).toMatchObject([
      { orderNumber, orderedBy: 'Marta Ríos (droguería)' },
    ]);
    const exported = (await operator.call(exportOrders, { take: 500 })).orders.find(
      (order) => order.orderNumber === orderNumber,
    );
    expect(exported).toMatchObject({ username: 'marta', takenBy: 'Marta Ríos' });

    const { cartVersion } = await call(getCart);
    expect(cartVersion).toBe(cart.cartVersion);
    expect((await call(sendOrder, { cartVersion })).lines).toMatchObject([{ confirmed: 2 }]);
  });

  test("keeps to the customer's limits, and never raises a quantity", async () => {
    const { kunnr } = await addBuyer({ creditLimit: 500_000 });
    const [loose, boxed] = [await addProduct(), await addProduct({ minOrder: 3 })];
    const { lines } = await staff.call(quoteForCustomer, {
      kunnr,
      lines: [{ code: boxed, quantity: 2 }],
    });
    expect(lines).toMatchObject([{ confirmed: 0, note: 'La cantidad mínima es de 3 unidades.' }]);
    await expect(place(kunnr, boxed, 2)).rejects.toMatchObject({ code: 'nothing_to_supply' });
    await expect(place(kunnr, loose, 6)).rejects.toThrow(
      'El pedido ($6.000,00) supera el crédito disponible del cliente ($5.000,00).',
    );
    await expect(place(kunnr, 'NADA', 1)).rejects.toThrow('Ningún producto tiene el código NADA.');
    await expect(place((await addBuyer({ disabled: true })).kunnr, loose, 1)).rejects.toThrow(
      'El cliente está bloqueado.',
    );
    expect(await stockOf(loose)).toBe(100);
  });

  test('is not placed at a price that was not seen', async () => {
    const [{ kunnr }, code] = [await addBuyer(), await addProduct()];
    const { version } = await staff.call(quoteForCustomer, {
      kunnr,
      lines: [{ code, quantity: 1 }],
    });
    await changeProduct(code, { pvp: 200_000 });
    await expect(place(kunnr, code, 1, { version })).rejects.toMatchObject({
      code: 'stale_version',
    });
  });

  test('is placed once for a key, even after its own stock has run out', async () => {
    const [{ kunnr }, code] = [await addBuyer(), await addProduct({ stock: 5 })];
    const lines = [{ code, quantity: 5 }];
    const { version } = await staff.call(quoteForCustomer, { kunnr, lines });
    const send = () => staff.call(placeForCustomer, { kunnr, lines, version }, withKey('k'));
    expect((await send()).orderNumber).toBe((await send()).orderNumber);
    await expect(place(kunnr, code, 1, { reference: 'k' })).rejects.toMatchObject({
      code: 'key_reused',
    });
  });

  test('reads a pasted list, and says what it could not', async () => {
    const [{ kunnr }, code] = [await addBuyer(), await addProduct({ gtin: '07795312020763' })];
    const { lines } = await staff.call(readPastedOrder, {
      kunnr,
      text: '7795312020763;3\n7790001000019;2\n7795312020763;mucho',
    });
    expect(lines).toMatchObject([
      { idProduct: code, quantity: 3 },
      { problem: 'Ningún producto tiene ese código.' },
      { problem: 'La cantidad no es un número.' },
    ]);
  });
});

test('a change is previewed, is safe to repeat, and is refused over one that was not seen', async () => {
  const [{ kunnr }, code] = [
    await addBuyer(),
    await addProduct({ offerTiers: [{ minimum: 10, discountPercentage: 50 }] }),
  ];
  const { orderNumber } = await place(kunnr, code, 10);
  const to = (quantity: number) => ({
    orderNumber,
    lines: [{ code, quantity }],
    reason: 'Llamó',
    revision: 1,
  });
  expect(await staff.call(previewLowering, to(8))).toEqual({ total: 8000 });
  await staff.call(changeAsStaff, to(8));
  expect(await staff.call(changeAsStaff, to(8))).toMatchObject({ revision: 2, total: 8000 });
  await expect(staff.call(changeAsStaff, to(7))).rejects.toMatchObject({ code: 'stale_revision' });
  const [row] = (await operator.call(getAuditTrail, { customer: kunnr })).rowList;
  expect(row).toMatchObject({
    actor: { name: 'marta' },
    reason: 'Llamó',
    changes: [
      { field: 'total', before: '5000', after: '8000' },
      { before: '10', after: '8' },
    ],
  });
});

test('closing a cut-off early closes the orders that were seen, and no later one', async () => {
  await operator.call(runCutoff);
  const [{ kunnr }, code] = [await addBuyer(), await addProduct()];
  const first = await place(kunnr, code, 1);
  const [cutoff] = (await staff.call(getToday)).cutoffs!;
  expect(cutoff).toMatchObject({ orders: 1, total: 1000, cutoffAt: first.cutoffDate });
  const later = await place(kunnr, code, 1);
  const close = () =>
    staff.call(runCutoff, { cutoffAt: cutoff!.cutoffAt, upTo: cutoff!.lastOrderNumber });
  expect([(await close()).orders, (await close()).orders]).toEqual([1, 0]);
  expect((await staff.call(searchAllOrders, { status: 'open' })).rowList).toMatchObject([
    { orderNumber: later.orderNumber },
  ]);
});

test("a dispatch is safe to repeat, does not overwrite a colleague's, and is in the order's story", async () => {
  const [{ kunnr }, code] = [await addBuyer(), await addProduct()];
  const { orderNumber } = await place(kunnr, code, 5);
  await staff.call(changeAsStaff, { orderNumber, lines: [{ code, quantity: 4 }], reason: 'Llamó' });
  await staff.call(runCutoff, { orderNumber });
  const { deliveryNumber } = await staff.call(showOrder, { orderNumber });
  const { version } = await staff.call(showDelivery, { deliveryNumber });
  const dispatch = (lot: string) =>
    staff.call(moveDelivery, {
      deliveryNumber,
      status: 'dispatched',
      version,
      lines: [{ code, units: 3 }],
      lots: [{ code, lot }],
      reason: 'Una rota',
    });
  await dispatch('L1');
  await dispatch('L1');
  await expect(dispatch('L2')).rejects.toMatchObject({ code: 'stale_version' });
  expect((await staff.call(showLot, { code, lot: 'l1' })).recipients).toMatchObject([
    { kunnr, units: 3, orderNumbers: [orderNumber] },
  ]);

  const { rowList } = await staff.call(getOrderStory, { orderNumber });
  expect(rowList.map(({ kind }) => kind)).toEqual([
    'placed',
    'changed',
    'closed',
    'invoice',
    'short',
    'dispatched',
    'creditNote',
  ]);
  expect(rowList[1]).toMatchObject({
    actor: { name: 'marta' },
    reason: 'Llamó',
    lines: [{ before: 5, after: 4 }],
  });
  expect(rowList[4]).toMatchObject({ reason: 'Una rota', lines: [{ before: 4, after: 3 }] });
});

test('a long list is paged to its end without being counted whole', async () => {
  const [{ kunnr }, code] = [await addBuyer(), await addProduct()];
  const placed = [];
  for (let count = 0; count < 6; count++) placed.unshift((await place(kunnr, code, 1)).orderNumber);
  const pageAt = (PageIndex: number) =>
    staff.call(searchAllOrders, { kunnr, pageSetting: { PageIndex, PageSize: 1 } });
  expect(await pageAt(1)).toMatchObject({ rowList: [{ orderNumber: placed[0] }], hasMore: true });
  expect(await pageAt(6)).toMatchObject({
    rowList: [{ orderNumber: placed[5] }],
    hasMore: false,
    totalRows: 6,
  });
  expect((await pageAt(40)).totalRows).toBeLessThan(39);
});
