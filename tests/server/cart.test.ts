import { expect, test } from 'vitest';
import { emptyCart, getCart, removeCartLine, setCartLine } from '../../src/core/contract/cart';
import { openTestGateway } from '../support/gateway';

const { http, addBuyer, addProduct, signIn } = await openTestGateway();

test('a line is set, summed up and removed', async () => {
  const buyer = await addBuyer({ discountPercentage: 30 });
  const [medicine, cream] = [await addProduct(), await addProduct({ taxRate: 21, pvp: 33_333 })];
  await buyer.call(setCartLine, { idProduct: medicine, quantity: 9 });
  await buyer.call(setCartLine, {
    productCode: medicine.padStart(18, '0'),
    quantity: 2,
    type: 'M',
  });
  const cart = await buyer.call(setCartLine, { idProduct: Number(cream), quantity: 3 });
  expect(cart.shoppingCartSummary).toMatchObject({
    totalProducts: 2,
    totalUnits: 5,
    subtotal: 2099.99,
    totalTax: 147,
    total: 2246.99,
    totalDiscount: 900,
  });
  const second = await buyer.call(getCart, { pageSetting: { PageIndex: 2, PageSize: 1 } });
  expect(second.productList).toMatchObject({
    totalRows: 2,
    rowList: [{ id: medicine, cartUnits: 2 }],
  });
  expect((await buyer.call(removeCartLine, { idProduct: cream })).productList.totalRows).toBe(1);
  expect((await buyer.call(emptyCart)).shoppingCartSummary.totalUnits).toBe(0);
});

test.each([-1, 1.5, 10_000, 1e21, 'tres', '3', '', null, true, [3]])(
  'quantity %j is refused, and the cart stays',
  async (quantity) => {
    const buyer = await addBuyer();
    const idProduct = await addProduct();
    const { version } = await buyer.call(setCartLine, { idProduct, quantity: 2 });
    await expect(buyer.call(setCartLine, { idProduct, quantity })).rejects.toMatchObject({
      statusCode: 400,
      message: 'La cantidad tiene que ser un número entero entre 0 y 9.999.',
    });
    expect((await buyer.call(getCart)).version).toBe(version);
  },
);

test('increments at once all count', async () => {
  const buyer = await addBuyer();
  await addProduct({ gtin: '07795345009582' });
  const add = { idProduct: '7795345009582', quantity: 1, increment: true };
  await Promise.all(Array.from({ length: 15 }, () => buyer.call(setCartLine, add)));
  expect((await buyer.call(getCart)).shoppingCartSummary.totalUnits).toBe(15);
});

test('the gateway applies the quantity rules itself', async () => {
  const buyer = await addBuyer();
  const idProduct = await addProduct({ minOrder: 3, maxSales: 10 });
  const units = async (quantity: number) =>
    (await buyer.call(setCartLine, { idProduct, quantity })).edited.cartUnits;
  expect([await units(1), await units(50), await units(0)]).toEqual([3, 10, 0]);
});

test("an edit's reply repeats the line's terms under the existing portal's names", async () => {
  const buyer = await addBuyer();
  const idProduct = await addProduct({ minOrder: 3, maxSales: 8, stock: 0 });
  expect(await buyer.call(setCartLine, { idProduct, quantity: 4 })).toMatchObject({
    minOrder: 3,
    maxSales: 8,
    isOffer: false,
    StockStatus: false,
    orderReminder: true,
  });
});

test('what cannot be sold, or told apart, is refused with its cause', async () => {
  const buyer = await addBuyer();
  const shared = { gtin: '07795312020763' };
  await addProduct(shared);
  await addProduct(shared);
  const causes = {
    not_for_sale: await addProduct({ pvp: null }),
    gln_required: await addProduct({ isTraceable: true }),
    product_not_found: '1999999999',
    ambiguous_code: '7795312020763',
  };
  for (const [code, idProduct] of Object.entries(causes)) {
    await expect(buyer.call(setCartLine, { idProduct, quantity: 1 })).rejects.toMatchObject({
      code,
    });
  }
  expect((await buyer.call(getCart)).productList.totalRows).toBe(0);
});

test('colleagues share a cart, a branch has its own, and a reader cannot edit it', async () => {
  const line = { idProduct: await addProduct(), quantity: 4 };
  const owner = await signIn('titular');
  await owner.call(emptyCart);
  await owner.call(setCartLine, line);
  await owner.call(setCartLine, { ...line, quantity: 7, kunnr: '0000100002' });
  const reader = await signIn('consulta');
  await expect(reader.call(setCartLine, line)).rejects.toMatchObject({ statusCode: 403 });
  expect((await reader.call(getCart)).shoppingCartSummary.totalUnits).toBe(4);
});

test('only the edited line travels to a caller who is up to date', async () => {
  const buyer = await addBuyer();
  const first = await buyer.call(setCartLine, { idProduct: await addProduct(), quantity: 1 });
  const edit = { idProduct: await addProduct(), quantity: 1, since: first.version };
  const lean = await buyer.call(setCartLine, edit);
  expect(lean).toMatchObject({ onlyEdited: true, productList: { rowList: [], totalRows: 2 } });
  expect(lean.version).toBe((await buyer.call(getCart)).version);
  expect((await buyer.call(setCartLine, edit)).productList.rowList).toHaveLength(2);
});

test.each(['{"quantity":', '[]', '"text"', '{"idProduct":"\\u0000","quantity":1}'])(
  'the body %s gets a 400 that can be shown',
  async (payload) => {
    const headers = {
      authorization: `Bearer ${(await addBuyer()).token}`,
      'content-type': 'application/json',
    };
    const reply = await http.inject({
      method: 'POST',
      url: `/${setCartLine.path}`,
      headers,
      payload,
    });
    expect(reply.json()).toEqual({
      statusCode: 400,
      code: 'invalid_request',
      message: expect.stringMatching(/^(La|El) /),
    });
  },
);
