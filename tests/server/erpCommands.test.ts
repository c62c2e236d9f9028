import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { orderLines } from '../support/invoices';
import { botica, ServedGateway } from '../support/processes';

const gateway = await new ServedGateway().start();
afterAll(() => gateway.remove());

test(
  'an ERP with a key is sent an order, exports it, invoices it and dispatches it',
  { timeout: 120_000 },
  async () => {
    const BOTICA_KEY = (await gateway.run('key', 'create', 'erp')).stdout.trim();
    const run = (...args: string[]) => botica([...args, '--url', gateway.address], { BOTICA_KEY });
    const receiver = createServer().listen(0, '127.0.0.1');
    await once(receiver, 'listening');
    const started = Date.now();
    const sent = new Promise((resolve) =>
      receiver.on('request', async (request, response) => {
        const message = (await json(request)) as { type: string; timestamp: string };
        response.end();
        if (message.type === 'order.placed' && Date.parse(message.timestamp) > started)
          resolve(message);
      }),
    );
    await run('webhook', 'set', `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`);
    const { cursor } = (await run('export', 'orders', '--json')).json();

    const buyer = await gateway.signIn('vecina');
    const { orderNumber } = await orderLines(buyer, { '2100072151070': 12 });
    expect(await sent).toMatchObject({ kunnr: '0000200001', data: { orderNumber } });
    receiver.close();

    const exported = await run('export', 'orders', '--after', String(cursor));
    expect(exported.stdout.split('\r\n')[1]).toMatch(
      new RegExp(`^${cursor + 1},${orderNumber},0000200001,`),
    );
    expect(exported.stderr).toContain(`Go on with --after ${cursor + 1}.`);

    expect((await run('cutoff')).exitCode).toBe(0);
    const { deliveryNumber } = (await buyer.call(searchOrders)).rowList[0]!;
    const dispatched = await run(
      'delivery',
      'dispatch',
      deliveryNumber!,
      '--lot',
      '2100072151070,L1,30/06/2037',
      '--json',
    );
    expect(dispatched.json().rowList).toMatchObject([{ deliveryNumber, status: 'dispatched' }]);
  },
);
