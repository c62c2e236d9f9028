import { DrizzleQueryError } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { describeError } from '../../server/platform/describeError';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { getAuditTrail, getMetrics } from '../../src/core/contract/operator/operations';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';
import { ServedGateway } from '../support/processes';

describe('a gateway with a 256 MB heap, behind a proxy', async () => {
  const env = {
    NODE_OPTIONS: '--max-old-space-size=256',
    LOG_LEVEL: 'info',
    TRUST_PROXY: '127.0.0.1',
  };
  const gateway = await new ServedGateway('demo', env).start();
  afterAll(() => gateway.remove());
  const buyer = await gateway.signIn('titular');
  const post = (body: string) =>
    fetch(`${gateway.address}/${getCart.path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${buyer.token}`, 'content-type': 'application/json' },
      body,
    }).then((reply) => reply.json());

  test('refuses what is past a limit, many times at once, and goes on serving', async () => {
    const deep = `{"a":${'['.repeat(400_000)}${']'.repeat(400_000)}}`;
    const replies = await Promise.all(Array.from({ length: 60 }, () => post(deep)));
    expect(new Set(replies.map((reply) => reply.code))).toEqual(new Set(['too_deep']));
    expect(await post(`{"a":"${'x'.repeat(1_100_000)}"}`)).toMatchObject({ statusCode: 413 });
    expect(await post(JSON.stringify({ note: '[\\"'.repeat(99) }))).toHaveProperty('version');
    await expect(buyer.call(searchProducts, { searchText: 'x'.repeat(201) })).rejects.toThrow(
      'hasta 200 caracteres',
    );
    await expect(buyer.call(searchProducts, { searchText: 'comp', take: 2001 })).rejects.toThrow(
      'entre 1 y 2.000',
    );
    const pages = Array.from({ length: 12 }, () =>
      buyer.call(searchProducts, { searchText: 'comp', take: 2000 }),
    );
    expect((await Promise.all(pages)).map((page) => page.rowList.length)).toEqual(
      Array(12).fill(2000),
    );
  });

  test("logs a line with the request's id and the client's address, and no secret", async () => {
    const headers = {
      'x-request-id': 'from-the-proxy',
      'x-forwarded-for': '198.51.100.1, 203.0.113.9',
    };
    const reply = await fetch(`${gateway.address}/sso?access_token=${buyer.token}`, { headers });
    expect(reply.headers.get('x-request-id')).toBe('from-the-proxy');
    expect(reply.headers.get('x-content-type-options')).toBe('nosniff');
    await expect.poll(() => gateway.output.stderr).toContain('from-the-proxy');
    const line = gateway.output.stderr.split('\n').find((text) => text.includes('from-the-proxy'));
    expect(JSON.parse(line!)).toMatchObject({ path: '/sso', ip: '203.0.113.9' });
    for (const secret of [buyer.token, buyer.tokens.refresh_token, 'Botica2026']) {
      expect(gateway.output.stderr).not.toContain(secret);
    }
  });
});

test("a failed query's parameters stay out of the log", () => {
  const error = new DrizzleQueryError('insert $1', ['the-secret'], new Error('refused'));
  expect(JSON.stringify(describeError(error))).not.toContain('the-secret');
});

const { addBuyer, addProduct, operator } = await openTestGateway('empty', { RATE_LIMIT: '10' });

test("one user's flood is refused without slowing another", async () => {
  const [flooder, neighbour] = [await addBuyer(), await addBuyer()];
  for (let count = 0; count < 10; count++) await flooder.call(getCart);
  await expect(flooder.call(getCart)).rejects.toMatchObject({
    statusCode: 429,
    message: expect.stringContaining('segundos'),
  });
  expect(await neighbour.call(getCart)).toHaveProperty('version');
});

test('an order shows in the audit trail and in the metrics, which only the operator reads', async () => {
  const buyer = await addBuyer();
  await buyer.call(setCartLine, { idProduct: await addProduct(), quantity: 1 });
  const { orderNumber } = await buyer.call(sendOrder);
  const { rowList } = await operator.call(getAuditTrail, { customer: buyer.kunnr, type: 'order' });
  expect(rowList).toMatchObject([
    { type: 'order.placed', details: expect.stringContaining(orderNumber) },
  ]);
  await expect(operator.call(getAuditTrail, { customer: '987' })).rejects.toThrow('no customer');
  const metrics = String((await operator.call(getMetrics)).bytes);
  expect(metrics).toContain(`_count{method="POST",route="/${sendOrder.path}",status="200"} 1`);
  await expect(buyer.call(getMetrics)).rejects.toMatchObject({ statusCode: 401 });
});
