/** Who hears that a list changed, through the real hub. */
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventConsumer } from '../../server/domains';
import { setCartLine } from '../../src/core/contract/cart';
import { HUB_PATH } from '../../src/core/contract/hub';
import { setEcommerceStatus } from '../../src/core/contract/importedHistory';
import {
  getNotification,
  getNotifications,
  readAllNotifications,
} from '../../src/core/contract/notifications';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { sendOrder } from '../../src/core/contract/orders';
import { setReturnLine } from '../../src/core/contract/returns';
import { changeUserSettings } from '../../src/core/contract/userSettings';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { connectToHub } from '../support/hubClient';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway();
const { gateway, operator, addBuyer, addProduct, signIn } = app;
const address = await app.http.listen({ host: '127.0.0.1', port: 0 });
await eventConsumer.run(gateway);

const load = (kind: string, file: string, dryRun = false) =>
  operator.call(importFile, { kind, dryRun }, { file });

/** The topics that an open page is told to ask for again. */
async function listen({ token }: Client) {
  const topics: string[] = [];
  const hub = await connectToHub(address, token!, { changed: ({ topic }) => topics.push(topic) });
  onTestFinished(() => hub.stop());
  return topics;
}

test("reading notifications refreshes the reader's other tabs, and no colleague's", async () => {
  const [owner, colleague] = [await signIn('titular'), await signIn('comprador')];
  await operator.call(sendNotification, { kunnr: '100001', subject: 'Aviso' });
  const [own, theirs] = [await listen(owner), await listen(colleague)];
  const [newest] = (await owner.call(getNotifications, { page: 0, size: 1 })).result;
  await owner.call(getNotification, newest);
  await owner.call(readAllNotifications);
  await expect.poll(() => own).toEqual(['notifications', 'notifications']);
  await colleague.call(changeUserSettings, { globalPageSize: 7 });
  await expect.poll(() => theirs).toEqual(['user']);
});

test('a page that comes back with a token older than its settings is told so', async () => {
  const buyer = await addBuyer();
  await buyer.call(changeUserSettings, { globalPageSize: 7 });
  const topics = await listen(buyer);
  await expect.poll(() => topics).toContain('user');
});

test('so is a page whose settings change while it is connecting', async () => {
  const buyer = await addBuyer();
  const socket = new WebSocket(`${address}/${HUB_PATH}?access_token=${buyer.token}`);
  onTestFinished(() => socket.terminate());
  let heard = '';
  socket.on('message', (frame) => (heard += frame));
  await once(socket, 'open');
  const otherTab = await listen(buyer);
  await buyer.call(changeUserSettings, { globalPageSize: 7 });
  await expect.poll(() => otherTab).toContain('user');
  socket.send('{"protocol":"json","version":1}\x1e');
  await expect.poll(() => heard).toContain('"topic":"user"');
});

test("a return's line refreshes its pharmacy alone", async () => {
  const [buyer, stranger, idProduct] = [await addBuyer(), await addBuyer(), await addProduct()];
  const { invoiceNumber } = await invoiceFor(app, buyer, { [idProduct]: 2 });
  const [own, theirs] = [await listen(await signIn(buyer.username)), await listen(stranger)];
  await buyer.call(setReturnLine, {
    type: 'commodities',
    idProduct,
    invoiceNumber,
    lot: 'L',
    quantity: 1,
  });
  await expect.poll(() => own).toContain('returns');
  await stranger.call(readAllNotifications);
  await expect.poll(() => theirs).toEqual(['notifications']);
});

test('an import refreshes what it fills, and a dry run nothing', async () => {
  const [buyer, gtin] = [await addBuyer(), '07795312020763'];
  await addProduct({ gtin });
  const topics = await listen(buyer);
  const order = `Cliente;Pedido;Fecha;Producto;Cantidad;Precio\n${buyer.kunnr};A-1;01/02/2026;Talco;1;10,00`;
  await load('ecommerce', order, true);
  await load('stock', `ean;stock\n${gtin};5`);
  await expect.poll(() => topics).toEqual(['catalogue']);
  await load('debts', `Cliente;Saldo\n${buyer.kunnr};100,00`);
  await load('ecommerce', order);
  await buyer.call(setEcommerceStatus, { number: 'A-1', status: 'ready' });
  await expect.poll(() => topics).toEqual(['catalogue', 'payments', 'status', 'orders', 'orders']);
});

test('the cut-off refreshes an order that got no units', async () => {
  const [buyer, product] = [await addBuyer(), await addProduct()];
  await buyer.call(setCartLine, { idProduct: product, quantity: 1 });
  await app.changeProduct(product, { stock: 0 });
  await buyer.call(sendOrder, { typeOrder: 1 });
  await eventConsumer.run(gateway);
  const topics = await listen(buyer);
  await operator.call(runCutoff);
  await eventConsumer.run(gateway);
  await expect.poll(() => topics).toContain('orders');
});
