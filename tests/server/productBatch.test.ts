import { expect, test } from 'vitest';
import { addCartLines } from '../../src/core/contract/addMany';
import { setCartLine } from '../../src/core/contract/cart';
import { setProductImage } from '../../src/core/contract/operator/products';
import { getProducts } from '../../src/core/contract/productBatch';
import { getProduct } from '../../src/core/contract/productDetail';
import { openTestGateway } from '../support/gateway';

const { addBuyer, addProduct, changeProduct, http, operator } = await openTestGateway('empty');

const plain = await addProduct({ gtin: '07795345009582' });
const offered = await addProduct({ offerTiers: [{ minimum: 10, discountPercentage: 50 }] });
const soldOut = await addProduct({ stock: 0 });
await addProduct({ gtin: '00012345000065' });

const head = await addBuyer();
const branch = await addBuyer({ parentKunnr: head.kunnr });
const stranger = await addBuyer();

const lookUp = async (codes: unknown[], more = {}) =>
  (await head.call(getProducts, { codes, ...more })).rowList;

test('each code gets the row that it would get alone, in the order asked', async () => {
  await head.call(setCartLine, { idProduct: offered, quantity: 12 });
  const codes = [soldOut, ' 7795345009582 ', offered, plain, '01234565', offered];
  const alone = await Promise.all(codes.map((matnr) => head.call(getProduct, { matnr })));
  expect((await lookUp(codes)).map(({ product }) => product)).toEqual(alone);
  expect(alone[2]).toMatchObject({ cartUnits: 12, isOffer: true });
});

test('a bad code stops no other', async () => {
  const rows = await lookUp(['NO-SUCH', '', 'x'.repeat(500), null, {}, Number(plain)]);
  expect(rows.map(({ product, fault }) => fault?.code ?? product?.id)).toEqual([
    ...Array(5).fill('product_not_found'),
    plain,
  ]);
});

test('it takes from none to 2,000 codes', async () => {
  expect(await lookUp([])).toEqual([]);
  const codes = Array.from({ length: 2000 }, (_, index) => `C${index}`);
  expect(await lookUp(codes)).toHaveLength(2000);
  await expect(lookUp([...codes, plain])).rejects.toMatchObject({
    statusCode: 400,
    message: expect.stringContaining('codes'),
  });
});

test("it shows a branch's cart, and refuses another pharmacy's", async () => {
  await branch.call(setCartLine, { idProduct: plain, quantity: 3 });
  expect(await lookUp([plain], { kunnr: branch.kunnr })).toMatchObject([
    { product: { cartUnits: 3 } },
  ]);
  await expect(lookUp([plain], { kunnr: stranger.kunnr })).rejects.toMatchObject({
    statusCode: 403,
    message: expect.stringContaining('no es la tuya ni una de tus sucursales'),
  });
});

test("a picture's address opens it with no token, and opens no other", async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  for (const code of [plain, offered])
    await operator.call(setProductImage, { code }, { file: png });
  const [own, none] = await lookUp([plain, soldOut]);
  expect([own.pictures.length, none.pictures.length]).toEqual([1, 0]);
  const picture = await http.inject(`/${own.pictures[0]}`);
  expect(picture.rawPayload).toEqual(png);
  expect(picture.headers).toMatchObject({
    'content-type': 'image/png',
    'cache-control': 'public, max-age=3600',
  });
  expect((await http.inject(`/${own.pictures[0].replace(plain, offered)}`)).statusCode).toBe(404);
});

test('a change of the cart says what the line had to order before', async () => {
  const idProduct = await addProduct({ stock: 0 });
  const set = async (quantity: number) =>
    (await stranger.call(setCartLine, { idProduct, quantity })).previousUnits;
  await set(4);
  await changeProduct(idProduct, { stock: 50 });
  // Its four units were a reminder.
  expect([await set(5), await set(7)]).toEqual([0, 5]);
  const { lines } = await stranger.call(addCartLines, {
    items: [{ code: idProduct, quantity: 2 }],
  });
  expect(lines).toMatchObject([{ previousUnits: 7, cartUnits: 9 }]);
});
