/** Made from the contract: a new writing call fails here until it says what follows it and what a repeat does. */
import { describe, expect, test } from 'vitest';
import { routes } from '../../server/domains';
import { addDays, dayAt } from '../../server/platform/time';
import { addCartLines, addFromOrderHistory } from '../../src/core/contract/addMany';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { addNamedList, saveNamedList } from '../../src/core/contract/cartExtras';
import { REMOVES, SETS, type Endpoint } from '../../src/core/contract/endpoint';
import { getEcommerceOrder, setEcommerceStatus } from '../../src/core/contract/importedHistory';
import { getNotifications } from '../../src/core/contract/notifications';
import { orderOffer } from '../../src/core/contract/offers';
import {
  addArticle,
  addBanner,
  addCatalogue,
  listContent,
} from '../../src/core/contract/operator/content';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { placeForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { adjustStock } from '../../src/core/contract/operator/products';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import { createDebin, listDebins } from '../../src/core/contract/payments';
import * as returns from '../../src/core/contract/returns';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { addAccount, CUIT, withKey } from '../support/money';

const app = await openTestGateway();
const { operator, addBuyer, addProduct } = app;

const WRITES = routes.map(({ endpoint }) => endpoint).filter(({ writes }) => writes);
const named = (endpoints: Endpoint[]) => endpoints.map(({ method, path }) => `${method} ${path}`);
const isReason = (text: unknown) => typeof text === 'string' && /^[A-Z].+ .+\.$/.test(text);

test('every write names what it refreshes, or why it needs nothing', () => {
  const isSilent = ({ refreshes }: Endpoint) =>
    Array.isArray(refreshes) ? refreshes.length === 0 : !isReason(refreshes);
  expect(named(WRITES.filter(isSilent))).toEqual([]);
});

test('every write takes a key, or says why a repeat does no harm', () => {
  expect(named(WRITES.filter((call) => !call.takesKey && !isReason(call.repeats)))).toEqual([]);
});

test('a call that adds or creates cannot claim that it only sets or removes', () => {
  const adds = ({ method, path }: Endpoint) =>
    method === 'POST' && /\/(add|create|send|upload|new)|\/v\d\/\w+s$/.test(path);
  const isVague = ({ takesKey, repeats }: Endpoint) =>
    !takesKey && (repeats === SETS || repeats === REMOVES);
  expect(WRITES.filter(adds).length).toBeGreaterThan(15);
  expect(named(WRITES.filter(adds).filter(isVague))).toEqual([]);
});

test('whatever a write refreshes, some read shows', () => {
  // The cart's store follows its topic by itself.
  const shown = ['cart', ...routes.flatMap(({ endpoint }) => endpoint.shows ?? [])];
  const topics = WRITES.flatMap(({ refreshes }) => (Array.isArray(refreshes) ? refreshes : []));
  expect(topics.filter((topic) => !shown.includes(topic))).toEqual([]);
});

/** A pharmacy that was invoiced ten units of a product, and has an account to pay from. */
async function customer() {
  const buyer = await addBuyer({ cuit: CUIT });
  const idProduct = await addProduct({ isMedicinal: false });
  const { orderNumber, invoiceNumber } = await invoiceFor(app, buyer, { [idProduct]: 10 });
  const line = { type: 'commodities', idProduct, invoiceNumber, lot: 'L1', quantity: 2 };
  const returnCart = () => buyer.call(returns.getReturnCart, line);
  return { ...buyer, idProduct, orderNumber, line, returnCart };
}
type Customer = Awaited<ReturnType<typeof customer>>;

interface Scene {
  input(buyer: Customer): Promise<Record<string, unknown>> | Record<string, unknown>;
  file?: string;
  /** What the call adds to, and by how much. */
  count(buyer: Customer): Promise<number>;
  by: number;
}

const cartUnits = async (buyer: Customer) =>
  (await buyer.call(getCart)).shoppingCartSummary.totalUnits;
const rowsOf = (list: Endpoint<unknown, { totalRows: number }>) => async (buyer: Customer) =>
  (await buyer.call(list)).totalRows;
const published = (kind: string, file: string, input = {}): Scene => ({
  input: () => ({ title: 'Novedad', ...input }),
  file,
  count: async () => (await operator.call(listContent, { kind })).totalRows,
  by: 1,
});

const SCENES = new Map<Endpoint, Scene>([
  [
    addCartLines,
    {
      input: ({ idProduct }) => ({ items: [{ code: idProduct, quantity: 3 }] }),
      count: cartUnits,
      by: 3,
    },
  ],
  [
    addFromOrderHistory,
    { input: ({ orderNumber }) => ({ orderNumber }), count: cartUnits, by: 10 },
  ],
  [
    addNamedList,
    {
      async input({ call, idProduct }) {
        await call(setCartLine, { idProduct, quantity: 4 });
        const { id } = await call(saveNamedList, { name: 'Lunes' });
        await call(emptyCart);
        return { id };
      },
      count: cartUnits,
      by: 4,
    },
  ],
  [
    orderOffer,
    {
      input: async () => ({
        id: await addProduct({ offerTiers: [{ minimum: 2, discountPercentage: 10 }] }),
        quantity: 5,
      }),
      count: cartUnits,
      by: 5,
    },
  ],
  [
    sendOrder,
    {
      input: ({ call, idProduct }) =>
        call(setCartLine, { idProduct, quantity: 1 }).then(() => ({ typeOrder: 1 })),
      count: rowsOf(searchOrders),
      by: 1,
    },
  ],
  [
    returns.setReturnLine,
    {
      input: ({ line }) => ({ ...line, add: true }),
      count: async (buyer) => (await buyer.returnCart()).totalUnits,
      by: 2,
    },
  ],
  [
    returns.sendReturnCart,
    {
      input: ({ call, line }) =>
        call(returns.setReturnLine, line).then(() => ({ ...line, remittanceNumber: 'R1' })),
      count: rowsOf(returns.searchReturns),
      by: 1,
    },
  ],
  [
    returns.createReturn,
    {
      input: ({ line }) => ({ ...line, remittanceNumber: 'R1', lines: [line] }),
      count: rowsOf(returns.searchReturns),
      by: 1,
    },
  ],
  [
    createDebin,
    {
      input: async (buyer) => ({ accountId: await addAccount(buyer), amount: 100 }),
      count: rowsOf(listDebins),
      by: 1,
    },
  ],
  [
    sendNotification,
    {
      input: ({ kunnr }) => ({ kunnr, subject: 'Aviso' }),
      count: async ({ call }) => (await call(getNotifications, { page: 0, size: 1 })).totalRows,
      by: 1,
    },
  ],
  [
    placeForCustomer,
    {
      input: ({ kunnr, idProduct }) => ({ kunnr, lines: [{ code: idProduct, quantity: 1 }] }),
      count: rowsOf(searchOrders),
      by: 1,
    },
  ],
  [
    adjustStock,
    {
      input: ({ idProduct }) => ({ code: idProduct, units: 7 }),
      count: async ({ idProduct }) => (await app.stockOf(idProduct))!,
      by: 7,
    },
  ],
  [addBanner, published('banners', '<svg xmlns="http://www.w3.org/2000/svg"></svg>')],
  [addArticle, published('articles', 'Texto')],
  [addCatalogue, published('catalogues', '%PDF-1.4\n', { fileName: 'lista.pdf' })],
]);

describe('with one key, sent twice at once and then again, it is done once:', () => {
  test.each(WRITES.filter(({ takesKey }) => takesKey))('$path', async (endpoint) => {
    const scene = SCENES.get(endpoint);
    if (!scene) return expect.fail('Give this call a scene.');
    const buyer = await customer();
    const input = await scene.input(buyer);
    const before = await scene.count(buyer);
    const { call } = endpoint.needs === 'operator' ? operator : buyer;
    const send = () => call(endpoint, input, { ...withKey('a-key'), file: scene.file });
    await Promise.all([send(), send()]);
    await send();
    expect(await scene.count(buyer)).toBe(before + scene.by);
  });
});

test('a key that comes back with other data is refused, and a refusal spends none', async () => {
  const buyer = await customer();
  const add = (quantity: number) =>
    buyer.call(returns.setReturnLine, { ...buyer.line, quantity, add: true }, withKey('k'));
  await expect(add(11)).rejects.toMatchObject({ statusCode: expect.toBeOneOf([400, 409]) });
  expect((await add(2)).totalUnits).toBe(2);
  await expect(add(3)).rejects.toMatchObject({ code: 'key_reused' });
});

test('a second sender hears that their remito was not kept', async () => {
  const { call, line } = await customer();
  await call(returns.setReturnLine, line);
  const send = (remittanceNumber: string) =>
    call(returns.sendReturnCart, { ...line, remittanceNumber }, withKey('k'));
  const { orderNumber } = await send('R1');
  await expect(send('R2')).rejects.toThrow(
    `Esta solicitud ya se envió, con el remito R1: es la N.º ${orderNumber}. Tu remito R2 no se guardó.`,
  );
});

test("emptying a return does not take a colleague's newer lines", async () => {
  const { call, line, returnCart } = await customer();
  const { version } = await call(returns.setReturnLine, line);
  await call(returns.setReturnLine, { ...line, lot: 'L2' });
  await expect(
    call(returns.clearReturnCart, { ...line, cartVersion: version }),
  ).rejects.toMatchObject({ code: 'cart_changed' });
  expect((await returnCart()).totalRows).toBe(2);
});

test('one product with two expiries and no lot stays two lines', async () => {
  const { call, line } = await customer();
  const expiries = [10, 40].map((days) => addDays(dayAt(app.gateway.now()), -days));
  for (const expiry of expiries)
    await call(returns.setReturnLine, {
      ...line,
      type: 'expired',
      lot: undefined,
      expiry,
      add: true,
    });
  const { rowList } = await call(returns.getReturnCart, { type: 'expired' });
  expect(rowList.map((row) => row.expiry).reverse()).toEqual(expiries);
});

test("an e-commerce order's status is not set over one that was not seen", async () => {
  const { call, kunnr } = await addBuyer();
  const file = `Cliente;Pedido;Fecha;Producto;Cantidad;Precio\n${kunnr};A-1;01/02/2026;Talco;1;10,00`;
  await operator.call(importFile, { kind: 'ecommerce' }, { file });
  const { number, status: seenStatus } = await call(getEcommerceOrder, { number: 'A-1' });
  const set = (status: string) => call(setEcommerceStatus, { number, status, seenStatus });
  await set('cancelled');
  await set('cancelled');
  await expect(set('delivered')).rejects.toThrow('mientras tanto, el pedido pasó a «Cancelado»');
  expect((await call(getEcommerceOrder, { number })).status).toBe('cancelled');
});
