import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { ordersCsv } from '../../server/erp/ordersCsv';
import { sendWebhooks } from '../../server/erp/sendWebhooks';
import { orderRevisions, orders } from '../../server/orders/tables';
import { currentActor } from '../../server/platform/actor';
import { getCart } from '../../src/core/contract/cart';
import { setEcommerceStatus } from '../../src/core/contract/importedHistory';
import { getNotification, readAllNotifications } from '../../src/core/contract/notifications';
import {
  exportOrders,
  getWebhook,
  removeWebhook,
  retryWebhook,
  setWebhook,
} from '../../src/core/contract/operator/erp';
import {
  createPartnerSecret,
  findCustomers,
  impersonate,
  revokePartnerSecret,
} from '../../src/core/contract/operator/impersonation';
import { createKey, listKeys, revokeKey } from '../../src/core/contract/operator/keys';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';

const app = await openTestGateway('demo', { LOG_LEVEL: 'error' });
const { db, gateway, operator, anonymous, addBuyer, addProduct } = app;
const product = await addProduct({ name: '=SUMA(1;2), "fuerte"', lab: '-Lab', stock: null });
await eventConsumer.run(gateway);

describe('the export', () => {
  async function readToEnd(after = 0) {
    const numbers: string[] = [];
    for (let page = { cursor: after, hasMore: true }; ;) {
      const next = await operator.call(exportOrders, { after: page.cursor, take: 7 });
      numbers.push(...next.orders.map(({ orderNumber }) => orderNumber));
      if (!(page = next).hasMore) return { numbers, cursor: page.cursor };
    }
  }

  test('gives every order once, even one that commits after a later number', async () => {
    const [one, other] = await Promise.all([readToEnd(), readToEnd()]);
    expect(one).toEqual(other);
    expect(new Set(one.numbers).size).toBe(await db.$count(orders));
    const [model] = await db
      .select()
      .from(orders)
      .where(eq(orders.id, Number(one.numbers[0])));
    await db.insert(orders).values({ ...model!, id: 77, isSequenced: false });
    const placing = { revision: 1, change: 'placed', madeAt: new Date(), total: 0 } as const;
    await db.insert(orderRevisions).values({ ...placing, orderId: 77, actor: currentActor() });
    expect(await readToEnd(one.cursor)).toEqual({ numbers: ['77'], cursor: one.cursor + 1 });
  });

  test('refuses a cursor past the end, which would skip orders', async () => {
    await expect(operator.call(exportOrders, { after: 10 ** 9 })).rejects.toMatchObject({
      code: 'bad_cursor',
    });
  });

  test('writes a row for each line, with formulas as text', async () => {
    const { cursor: after } = await readToEnd();
    const { orderNumber } = await orderLines(await addBuyer(), { [product]: 3 });
    const exported = await operator.call(exportOrders, { after });
    expect(parse(ordersCsv(exported.orders), { columns: true })).toMatchObject([
      {
        sequence: String(after + 1),
        orderNumber,
        productName: `'=SUMA(1;2), "fuerte"`,
        lab: "'-Lab",
        confirmed: '3',
        net: '3000',
      },
    ]);
  });
});

describe('the webhook', () => {
  async function startReceiver(answer: (body: string) => number) {
    const received: { headers: IncomingHttpHeaders; body: string; status: number }[] = [];
    const server = createServer(async (request, response) => {
      const body = await text(request);
      const status = answer(body);
      received.push({ headers: request.headers, body, status });
      if (status === 0) request.socket.destroy();
      else response.writeHead(status).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => operator.call(removeWebhook).then(() => void server.close()));
    await eventConsumer.run(gateway);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/botica`;
    const accepted = () =>
      received.filter(({ status }) => status === 204).map(({ body }) => JSON.parse(body));
    return { received, accepted, ...(await operator.call(setWebhook, { url })) };
  }

  async function placeOrders(count: number) {
    const buyer = await addBuyer();
    const numbers = [];
    while (numbers.length < count)
      numbers.push((await orderLines(buyer, { [product]: numbers.length + 1 })).orderNumber);
    await eventConsumer.run(gateway);
    return numbers as string[];
  }

  test('gets every order, signed, to a receiver that was down for a while', async () => {
    let status = 0;
    const { received, accepted, secret } = await startReceiver(() => status);
    const numbers = await placeOrders(5);
    for (status of [0, 503, 302]) {
      await sendWebhooks.run(gateway);
      app.advance(10 * 60_000);
    }
    expect(await operator.call(getWebhook)).toMatchObject({
      waiting: 5,
      lastFault: expect.stringContaining('The receiver answered'),
    });
    status = 204;
    await sendWebhooks.run(gateway);
    expect(
      accepted()
        .map(({ data }) => data.orderNumber)
        .sort(),
    ).toEqual(numbers);
    expect((await operator.call(getWebhook)).waiting).toBe(0);

    const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
    for (const { headers, body } of received) {
      const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
      expect(headers['webhook-signature']).toBe(
        `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
      );
    }
    expect(new Set(received.map(({ headers }) => headers['webhook-id'])).size).toBe(5);
  });

  test('goes on past a message that the receiver refuses, and keeps it', async () => {
    let isFussy = true;
    const { accepted } = await startReceiver((body) =>
      isFussy && body.includes('"ordered":1,') ? 422 : 204,
    );
    const [first, second] = await placeOrders(2);
    await sendWebhooks.run(gateway);
    expect(accepted()).toMatchObject([
      { type: 'order.placed', data: { orderNumber: second, total: 2000 } },
    ]);
    isFussy = false;
    await operator.call(retryWebhook);
    await sendWebhooks.run(gateway);
    expect(accepted().map(({ data }) => data.orderNumber)).toEqual([second, first]);
  });

  test.each(['erp.example', 'ftp://erp.example', 'https://user:password@erp.example'])(
    'cannot be set to %s',
    async (url) => {
      await expect(operator.call(setWebhook, { url })).rejects.toMatchObject({ statusCode: 400 });
    },
  );
});

test('an operator key works until it is revoked, and for nothing but the operator’s routes', async () => {
  const { key } = await operator.call(createKey, { name: 'erp' });
  const erp = app.withToken(key);
  expect(await erp.call(listKeys)).toEqual({
    rowList: [{ name: 'erp', scopes: [], createdAt: expect.any(String) }],
    totalRows: 1,
  });
  await expect(operator.call(createKey, { name: 'erp' })).rejects.toMatchObject({
    statusCode: 409,
  });
  await expect(erp.call(searchOrders)).rejects.toMatchObject({ statusCode: 401 });
  await expect((await addBuyer()).call(listKeys)).rejects.toMatchObject({ statusCode: 401 });
  await operator.call(revokeKey, { name: 'erp' });
  await expect(erp.call(listKeys)).rejects.toMatchObject({ statusCode: 401 });
});

describe('impersonation', () => {
  const newSecret = () => operator.call(createPartnerSecret, { partner: 'intranet' });
  const lookAt = async (credentials: object, kunnr: string) =>
    app.withToken(
      (await anonymous.call(impersonate, { ...credentials, kunnr, staff: 'agente 7' }))
        .access_token,
    );

  test('reads one customer’s history, changes nothing, and is recorded', async () => {
    const buyer = await addBuyer({ name: 'Farmacia Única' });
    const { orderNumber } = await orderLines(buyer, { [product]: 1 });
    const { id } = await operator.call(sendNotification, { kunnr: buyer.kunnr, subject: 'Hola' });
    const credentials = await newSecret();
    expect(
      (await anonymous.call(findCustomers, { ...credentials, searchText: 'unica' })).rowList,
    ).toEqual([{ kunnr: buyer.kunnr, name: 'Farmacia Única' }]);
    const staff = await lookAt(credentials, buyer.kunnr);

    expect((await staff.call(searchOrders)).rowList).toMatchObject([{ orderNumber }]);
    expect((await staff.call(getNotification, { id })).read).toBe(false);
    await expect(staff.call(searchOrders, { kunnr: '100001' })).rejects.toMatchObject({
      statusCode: 403,
    });
    await expect(staff.call(getCart)).rejects.toMatchObject({ statusCode: 403 });
    await expect(staff.call(readAllNotifications)).rejects.toMatchObject({ code: 'read_only' });
    await expect(
      staff.call(setEcommerceStatus, { number: '1', status: 'ready' }),
    ).rejects.toMatchObject({ code: 'read_only' });
    const trail = await operator.call(getAuditTrail, {
      customer: buyer.kunnr,
      type: 'impersonation',
    });
    expect(trail.rowList).toMatchObject([{ details: expect.stringContaining('agente 7') }]);
  });

  test('needs that partner’s secret, from a server', async () => {
    const credentials = await newSecret();
    for (const wrong of [
      { ...credentials, secret: '' },
      { ...credentials, partner: 'gpsfarma' },
    ]) {
      await expect(lookAt(wrong, '100001')).rejects.toMatchObject({ statusCode: 401 });
    }
    const headers = { origin: 'http://localhost:5000' };
    await expect(anonymous.call(findCustomers, credentials, { headers })).rejects.toMatchObject({
      code: 'secret_in_browser',
    });
    await expect(lookAt(credentials, '100002')).rejects.toThrow(
      'It is a branch: ask for 0000100001.',
    );
  });

  test('ends with its secret', async () => {
    const credentials = await newSecret();
    const staff = await lookAt(credentials, '100001');
    await operator.call(revokePartnerSecret, { partner: 'intranet' });
    await expect(staff.call(searchOrders)).rejects.toMatchObject({ statusCode: 401 });
    await expect(lookAt(credentials, '100001')).rejects.toMatchObject({ statusCode: 401 });
  });
});
