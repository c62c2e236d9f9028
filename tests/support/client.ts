import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { gunzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { toRequest, type WireRequest } from '../../server/cli/toRequest';
import { download } from '../../src/core/contract/download';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { requestToken } from '../../src/core/contract/identity';

export type Transport = (request: WireRequest) => Promise<{ status: number; body: Buffer }>;
export type Client = ReturnType<typeof clientOf>;

interface Extras {
  headers?: Record<string, string>;
  file?: Buffer | string;
}

/** Calls the gateway by its contract. A refusal rejects with `{statusCode, code, message}`. */
export function clientOf(transport: Transport, token?: string) {
  async function call<Input, Output>(
    endpoint: Endpoint<Input, Output>,
    input: Partial<Input> | Record<string, unknown> = {},
    { headers, file }: Extras = {},
  ): Promise<Output> {
    const bytes = file === undefined ? undefined : Buffer.from(file);
    const request = toRequest(endpoint, input, { token, file: bytes });
    const { status, body } = await transport({
      ...request,
      headers: { ...request.headers, ...headers },
    });
    if (status >= 300) throw Object.assign(new Error(), JSON.parse(body.toString()));
    if ((endpoint.response as unknown) === download) return { bytes: body } as Output;
    return endpoint.response.parse(JSON.parse(body.toString()));
  }
  return { call, token };
}

export async function signInThrough(
  transport: Transport,
  username: string,
  password = DEMO_PASSWORD,
) {
  const credentials = { grant_type: 'password', client_id: 'botica', username, password };
  const tokens = await clientOf(transport).call(requestToken, credentials);
  return { ...clientOf(transport, tokens.access_token), tokens };
}

export function inProcess(http: FastifyInstance): Transport {
  return async (request) => {
    const reply = await http.inject(request);
    return { status: reply.statusCode, body: reply.rawPayload };
  };
}

/** Node's own client, as `fetch` would take from a benchmark as much processor as the gateway does. */
export function overHttp(address: string): Transport {
  return async ({ url, payload, method, headers }) => {
    const sent = httpRequest(address + url, {
      method,
      headers: { 'accept-encoding': 'gzip', ...headers },
    });
    // Once the reply has begun, a lost connection shows in reading it.
    const [reply] = await once(sent.on('error', () => undefined).end(payload), 'response');
    const bytes = Buffer.concat(await reply.toArray());
    const isZipped = reply.headers['content-encoding'] === 'gzip';
    return { status: reply.statusCode, body: isZipped ? gunzipSync(bytes) : bytes };
  };
}
