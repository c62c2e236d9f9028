import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { CBU, CUIT } from './money';

const KEY = 'the-key-of-the-test';
const SECRET = 'the-secret-of-the-test';

/** A bank on this machine that speaks the documented protocol, and fails when it is told to. */
export async function startLocalBank() {
  const debins = new Map<string, { reference: string; amount: number; status: string }>();
  const state = { fault: undefined as 'silent' | 'down' | undefined, requests: 0 };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://bank.invalid');
    const answer = (status: number, body?: object) =>
      void response.writeHead(status).end(JSON.stringify(body));
    state.requests++;
    if (request.headers.authorization !== `Bearer ${KEY}`) return answer(401);
    if (state.fault === 'down') return answer(503);
    if (pathname === '/accounts') {
      const cuit = { [CBU]: CUIT, 'mi.farmacia': CUIT, 'otra.persona': '30501521880' }[
        searchParams.get('key')!
      ];
      return cuit
        ? answer(200, { cbu: CBU, cuit, holder: 'Titular SA', bank: 'Banco Local' })
        : answer(404);
    }
    let reference = pathname.replace('/debins/', '');
    if (request.method === 'POST') {
      const asked = (await json(request)) as { reference: string; amount: number };
      reference = asked.reference;
      if (!debins.has(reference))
        debins.set(reference, { reference, amount: asked.amount, status: 'pending' });
    }
    if (state.fault !== 'silent') answer(debins.has(reference) ? 200 : 404, debins.get(reference));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    debins,
    state,
    env: {
      BANK_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      BANK_KEY: KEY,
      BANK_SECRET: SECRET,
    },
    latest: () => [...debins.values()].at(-1)!,
    /** A callback's body and headers. */
    signed(report: object, secret = SECRET) {
      const file = JSON.stringify(report);
      const signature = createHmac('sha256', secret).update(file).digest('hex');
      return { file, headers: { 'bank-signature': `sha256=${signature}` } };
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
