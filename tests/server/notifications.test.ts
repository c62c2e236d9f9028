import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { eq } from 'drizzle-orm';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { userRemoved } from '../../server/accounts/events';
import { users } from '../../server/accounts/tables';
import { eventConsumer } from '../../server/domains';
import { addNotifications } from '../../server/notifications/addNotifications';
import { notifyRestocked } from '../../server/notifications/restocked';
import { defineEvent } from '../../server/platform/events';
import { consumeEvents, reaction } from '../../server/platform/reactions';
import { setCartLine } from '../../src/core/contract/cart';
import { HUB_PATH } from '../../src/core/contract/hub';
import {
  getNotification,
  getNotifications,
  readAllNotifications,
} from '../../src/core/contract/notifications';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { moveDelivery } from '../../src/core/contract/operator/deliveries';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway();
const { db, gateway, addBuyer, addProduct, operator, signIn } = app;
const hubAddress = `${await app.http.listen({ host: '127.0.0.1', port: 0 })}/${HUB_PATH}`;
await eventConsumer.run(gateway);

const notify = (kunnr: string, subject: string) =>
  operator.call(sendNotification, { kunnr, subject });
const inboxOf = (client: Client, onlyUnread = false) =>
  client.call(getNotifications, { page: 0, size: 10, onlyUnread });
const subjectsOf = async (client: Client) =>
  (await inboxOf(client)).result.map(({ subject }) => subject);

/** The real client, and what it has heard. */
async function connect({ token }: Client) {
  const hub = new HubConnectionBuilder()
    .withUrl(hubAddress, { accessTokenFactory: () => token ?? '' })
    .configureLogging(LogLevel.None)
    .build();
  const heard: [string, unknown][] = [];
  for (const name of ['newNotification', 'customerStatus', 'changed'])
    hub.on(name, (message) => void heard.push([name, message]));
  await hub.start();
  onTestFinished(() => hub.stop());
  return { hub, heard };
}

function rawSocket({ token }: Client, origin?: string) {
  return new WebSocket(`${hubAddress.replace('http', 'ws')}?access_token=${token}`, { origin });
}

describe('notifications', () => {
  test('follow an order to its dispatch, each once', async () => {
    const buyer = await addBuyer();
    const { orderNumber, deliveryId } = await invoiceFor(app, buyer, {
      [await addProduct({ stock: 1 })]: 2,
    });
    await operator.call(moveDelivery, { deliveryNumber: String(deliveryId), status: 'dispatched' });
    await Promise.all([eventConsumer.run(gateway), eventConsumer.run(gateway)]);
    expect(await subjectsOf(buyer)).toEqual([
      `Tu reparto N.º ${deliveryId} está en camino`,
      `Estamos preparando tu reparto N.º ${deliveryId}`,
      `Recibimos tu pedido N.º ${orderNumber}, con faltas`,
    ]);
  });

  test('tell once that a reminder is back in stock, each time that it is', async () => {
    const [buyer, product] = [await addBuyer(), await addProduct({ name: 'ESPERADO', stock: 0 })];
    await buyer.call(setCartLine, { idProduct: product, quantity: 1 });
    for (const stock of [0, 5, 9, 0, 3]) {
      await app.changeProduct(product, { stock });
      await notifyRestocked.run(gateway);
    }
    expect(await subjectsOf(buyer)).toEqual(Array(2).fill('Volvió a haber stock de ESPERADO'));
  });

  test('are read by each user apart, and by no other pharmacy', async () => {
    const [owner, colleague, stranger] = [
      await signIn('titular'),
      await signIn('consulta'),
      await signIn('vecina'),
    ];
    await owner.call(readAllNotifications);
    const { id } = await notify('100002', 'Para la sucursal');
    expect(await inboxOf(owner, true)).toMatchObject({
      totalUnread: 1,
      result: [{ id, branchName: 'Del Parque Norte' }],
    });
    expect((await owner.call(getNotification, { id })).read).toBe(true);
    expect(await inboxOf(owner, true)).toEqual({ totalUnread: 0, totalRows: 0, result: [] });
    expect((await inboxOf(colleague)).result[0]).toMatchObject({ id, read: false });
    await expect(stranger.call(getNotification, { id })).rejects.toMatchObject({ statusCode: 404 });
  });

  test('reach only users with the permission that they need', async () => {
    const [owner, buyer] = [await signIn('titular'), await signIn('comprador')];
    const [toOwner, toBuyer] = [await connect(owner), await connect(buyer)];
    await addNotifications(db, [
      { kunnr: '0000100001', needs: ['gestion:Deuda'], subject: 'Deuda', createdAt: gateway.now() },
    ]);
    await notify('100001', 'Todos');
    await expect.poll(() => toOwner.heard).toHaveLength(2);
    await expect
      .poll(() => toBuyer.heard)
      .toMatchObject([['newNotification', { subject: 'Todos' }]]);
    expect(await subjectsOf(owner)).toContain('Deuda');
    expect(await subjectsOf(buyer)).not.toContain('Deuda');
  });

  test.each([
    [{ kunnr: '100001', subject: ' ' }, 'The subject is empty.'],
    [{ subject: 'Hola' }, 'Give either a kunnr'],
    [{ kunnr: '42', subject: 'Hola' }, 'There is no customer 42.'],
    [{ kunnr: '100001', subject: 'Hola', thumbnail: btoa('<svg/>') }, 'not a PNG, JPEG or WebP'],
  ])('refuse %o', async (input, message) => {
    await expect(operator.call(sendNotification, input)).rejects.toThrow(message);
  });
});

test('an event whose reaction fails holds up no other, and is tried again', async () => {
  const counted = defineEvent<{ number: number }>('test.counted');
  const seen: number[] = [];
  let broken = 2;
  const consumer = consumeEvents([
    reaction(counted, async (_, happened) => {
      if (happened.some(({ data }) => data.number === broken)) throw new Error('Broken on purpose');
      seen.push(...happened.map(({ data }) => data.number));
    }),
  ]);
  const quiet = { ...gateway, log: gateway.log.child({}, { level: 'silent' }) };
  for (const number of [1, 2, 3])
    await counted.publish(db, { kunnr: null, now: gateway.now(), data: { number } });
  await consumer.run(quiet);
  broken = 0;
  app.advance(5000);
  await consumer.run(quiet);
  expect(seen).toEqual([1, 3, 2]);
});

describe('the hub', () => {
  test('answers GetConnectionId, and refuses other methods without closing', async () => {
    const { hub } = await connect(await addBuyer());
    await expect(hub.invoke('Other')).rejects.toThrow('no such method');
    expect(await hub.invoke('GetConnectionId')).toBe(hub.connectionId);
  });

  test('pushes a status and a colleague’s cart edit to their own pharmacy alone', async () => {
    const [buyer, stranger] = [await addBuyer(), await addBuyer()];
    const { kunnr } = buyer;
    const [editor, colleague, other] = [
      await connect(buyer),
      await connect(await signIn(buyer.username)),
      await connect(stranger),
    ];
    await buyer.call(setCartLine, { idProduct: await addProduct(), quantity: 1 });
    await expect.poll(() => colleague.heard).toEqual([['changed', { topic: 'cart', kunnr }]]);
    await operator.call(setCustomerDisabled, { kunnr, disabled: true });
    await eventConsumer.run(gateway);
    await expect
      .poll(() => editor.heard)
      .toEqual([['customerStatus', { kunnr, estadoID: 'T', bbbnr: null }]]);
    await notify(stranger.kunnr, 'Último');
    await expect
      .poll(() => other.heard)
      .toMatchObject([['newNotification', { subject: 'Último' }]]);
  });

  test('refuses a bad token, an expired one and an unregistered origin', async () => {
    const buyer = await addBuyer();
    const refusalOf = async (socket: WebSocket) => (await once(socket, 'error'))[0].message;
    await expect(connect(app.withToken('wrong'))).rejects.toThrow('401');
    expect(await refusalOf(rawSocket(buyer, 'https://stranger.example'))).toContain('403');
    app.advance(2 * 60 * 60_000);
    expect(await refusalOf(rawSocket(buyer))).toContain('401');
  });

  test.each([
    'not json\x1e',
    '{"type":1',
    'null\x1e',
    '{"type":1}\x1e',
    '{}\x1e',
    `${' '.repeat(5000)}{"type":6}\x1e`,
  ])('closes only the connection that sent bad message %#', async (frame) => {
    const buyer = await addBuyer();
    const { hub } = await connect(buyer);
    const socket = rawSocket(buyer);
    await once(socket, 'open');
    socket.send('{"protocol":"json","version":1}\x1e');
    await once(socket, 'message');
    socket.send(frame);
    await once(socket, 'close');
    expect(await hub.invoke('GetConnectionId')).toBe(hub.connectionId);
  });

  test('closes the connection of a user who is removed', async () => {
    const buyer = await addBuyer();
    const { hub } = await connect(buyer);
    const [user] = await db
      .update(users)
      .set({ removedAt: gateway.now() })
      .where(eq(users.username, buyer.username))
      .returning();
    await userRemoved.publish(db, {
      kunnr: buyer.kunnr,
      now: gateway.now(),
      data: { ...user!, userId: user!.id, byUserId: null },
    });
    await expect.poll(() => hub.state).toBe('Disconnected');
  });
});
