import type { FetchOptions } from 'ofetch';
import type { Endpoint } from '../contract/endpoint';
import { PLAIN_METHOD } from '../rules/wire';
import { settings } from '../settings';
import { HTTP_TIMEOUT } from '../timers';
import { ApiError, unreachable } from './ApiError';
import { apiText } from './messages';
import { ofetch } from './ofetch';
import { plainBody } from './plainCall';

// The packages publish these two, and ofetch's own types would need Node's.
export interface SendOptions extends Pick<RequestInit, 'keepalive' | 'signal'> {
  headers?: Record<string, string>;
  body?: BodyInit | object | null;
  responseType?: 'json' | 'text' | 'blob' | 'arrayBuffer' | 'stream';
}
export type Reply = Response & { _data?: unknown };

interface Refusal {
  code?: string;
  error?: string;
  message?: string;
  errors?: Record<string, string[]>;
}

/** One HTTP exchange, with no notion of a session. A reply that is not a success throws. */
export async function send(call: Endpoint, input: object, options?: SendOptions): Promise<Reply> {
  let reply: Reply;
  try {
    reply = await ofetch.raw<unknown, 'json'>(...describe(call, input, options));
  } catch {
    throw unreachable();
  }
  if (reply.ok) return reply;
  throw await refusalOf(reply);
}

function describe(
  { method, path, body }: Endpoint,
  input: object,
  options?: SendOptions,
): [string, FetchOptions<'json'>] {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const address = path.replace(/{(\w+)}/g, (_, name: string) => {
    const value = encodeURIComponent(fields.get(name));
    fields.delete(name);
    return value;
  });
  const base = (path.startsWith('notifications/') && settings.notificationsApi) || settings.api;
  const values = Object.fromEntries(fields);
  const isInQuery = method === 'GET' || method === 'DELETE' || body === 'file';
  const [query, json] = isInQuery ? [values] : [undefined, values];
  const plain = !body && base === settings.api && plainBody(options?.headers ?? {}, json);
  const request = {
    method,
    query,
    body: body === 'form' ? new URLSearchParams(json) : json,
    retry: false,
    ignoreResponseError: true,
    // Unlike ofetch's own timeout, a signal also covers a body that stalls halfway.
    signal: AbortSignal.timeout(HTTP_TIMEOUT),
    ...options,
    ...(plain && {
      method: 'POST',
      query: method === 'POST' ? query : { ...query, [PLAIN_METHOD]: method },
      headers: { 'Content-Type': 'text/plain' },
      body: plain,
    }),
  };
  return [`${base}/${address}`, request as FetchOptions<'json'>];
}

async function refusalOf({ status, _data }: Reply): Promise<ApiError> {
  // A download's refusal arrives as a blob too.
  const body = _data instanceof Blob ? await new Response(_data).json().catch(() => null) : _data;
  const { code, error, message, errors } = Object(body) as Refusal;
  // Another gateway may give a list of faults for each field, in place of a message.
  const [firstFault] = Object.values(errors ?? {}).flat();
  const fallback = status >= 500 ? apiText.unreachable : apiText.generic;
  return new ApiError(status, code ?? error ?? 'failed', message ?? firstFault ?? fallback);
}
