import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { SetupError } from '../platform/SetupError';
import type { WireRequest } from './toRequest';

export interface WireReply {
  status: number;
  body: Buffer;
}

/** Not `fetch`, which gives up after five minutes on an import that the gateway then completes. */
export async function sendOverHttp(
  address: string,
  { url, payload, ...options }: WireRequest,
): Promise<WireReply> {
  try {
    const target = new URL(address.replace(/\/+$/, '') + url);
    const request = (target.protocol === 'https:' ? https : http).request(target, options);
    // Once the reply has begun, a lost connection shows in reading it.
    request.on('error', () => undefined).end(payload);
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    return { status: reply.statusCode ?? 0, body: await buffer(reply) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(`No answer from the gateway at ${address} (${code ?? message}).`);
  }
}
