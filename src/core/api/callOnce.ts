import { $kunnr } from '../auth/session';
import type { Endpoint } from '../contract/endpoint';
import { randomKey } from '../randomKey';
import { readStored, writeStored } from '../storage';
import type { CallInput } from './call';
import { call } from './call';

/** After this long, the same request counts as a new one and not as a retry. */
const RETRY_WINDOW = 10 * 60_000;

interface Unanswered {
  request: string;
  key: string;
  sentAt: number;
}

/**
 * Calls with an idempotency key, which is stored until there is an answer. So the same request after
 * a lost reply or a reload is done once. `scope` tells apart requests whose input is the same.
 */
export async function callOnce<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: CallInput<Input>,
  scope?: unknown,
): Promise<Output> {
  const name = `callKey:${$kunnr.get()}:${endpoint.path}`;
  const request = JSON.stringify([input, scope]);
  const earlier = readStored<Unanswered>(name, 'sessionStorage');
  const isRetry = earlier?.request === request && Date.now() - earlier.sentAt < RETRY_WINDOW;
  const key = isRetry ? earlier.key : randomKey();
  writeStored(name, { request, key, sentAt: Date.now() }, 'sessionStorage');
  const output = await call(endpoint, input, { headers: { 'Idempotency-Key': key } });
  writeStored(name, undefined, 'sessionStorage');
  return output;
}
