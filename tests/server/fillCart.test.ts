import { expect, test } from 'vitest';
import { addCartLines, addFromOrderHistory } from '../../src/core/contract/addMany';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

const { addBuyer, addProduct } = await openTestGateway();

const add = (buyer: Client, ...lines: [string, number][]) =>
  buyer.call(addCartLines, { items: lines.map(([code, quantity]) => ({ code, quantity })) });

async function unitsOf(buyer: Client) {
  const { rowList } = (await buyer.call(getCart)).productList;
  return Object.fromEntries(rowList.map((line) => [line.id, line.cartUnits]));
}

test('adding many lines says what became of each, and a bad one stops no other', async () => {
  const buyer = await addBuyer();
  const plain = await addProduct({ gtin: '07795345009582' });
  const minimum = await addProduct({ minOrder: 5 });
  const gone = await addProduct({ stock: 0 });
  const traceable = await addProduct({ isTraceable: true });
  await addProduct({ gtin: '07795312020763' });
  await addProduct({ gtin: '07795312020763' });
  await buyer.call(setCartLine, { idProduct: plain, quantity: 1 });
  const { lines } = await add(
    buyer,
    ['7795345009582', 2],
    [minimum, 1],
    [minimum, 2],
    [gone, 4],
    [traceable, 1],
    ['7795312020763', 1],
    ['nada', 1],
  );
  expect(lines.map((line) => [line.outcome, line.cartUnits])).toEqual([
    ['added', 3],
    ['adjusted', 5],
    ['adjusted', 5],
    ['reminder', 4],
    ['refused', 0],
    ['ambiguous', 0],
    ['unknown', 0],
  ]);
  expect(await unitsOf(buyer)).toEqual({ [plain]: 3, [minimum]: 5 });
});

test("a past order goes back into the cart, whole or in part, and only one's own", async () => {
  const [buyer, stranger] = [await addBuyer(), await addBuyer()];
  const [one, other] = [await addProduct(), await addProduct()];
  await add(buyer, [one, 2], [other, 3]);
  const { orderNumber } = await buyer.call(sendOrder);
  await buyer.call(addFromOrderHistory, { orderNumber, idProducts: [other] });
  await buyer.call(addFromOrderHistory, { orderNumber });
  expect(await unitsOf(buyer)).toEqual({ [one]: 2, [other]: 6 });
  await expect(stranger.call(addFromOrderHistory, { orderNumber })).rejects.toMatchObject({
    statusCode: 404,
  });
});
