import type { FetchOptions, FetchResponse } from 'ofetch';
import type { Endpoint } from '../contract/endpoint';
import { settings } from '../settings';
import { HTTP_TIMEOUT } from '../timers';
import { ApiError, unreachable } from './ApiError';
import { apiText } from './messages';
import { ofetch } from './ofetch';

export type SendOptions = Pick<FetchOptions, 'keepalive' | 'responseType' | 'body' | 'signal'> & {
  headers?: Record<string, string>;
};
export type Reply = FetchResponse<unknown>;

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

/** The reply's body, checked against the contract. */
export function parseReply<Output>(call: Endpoint<unknown, Output>, reply: Reply): Output {
  const body = reply._data ?? {};
  const parsed = call.response.safeParse(body);
  if (parsed.success) return parsed.data;
  // A proxy that wants a sign-in answers with its own page. Any other page is not a refusal.
  if (typeof body !== 'string') throw new ApiError(502, 'bad_reply', apiText.generic);
  if (/type=["']?password/i.test(body)) throw new ApiError(401, 'signed_out', apiText.signedOut);
  throw new ApiError(502, 'not_json', apiText.notJson);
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
  const payload =
    method === 'GET' || method === 'DELETE' || body === 'file'
      ? { query: values }
      : { body: body === 'form' ? new URLSearchParams(values) : values };
  const request = {
    method,
    retry: false,
    ignoreResponseError: true,
    // Unlike ofetch's own timeout, a signal also covers a body that stalls halfway.
    signal: AbortSignal.timeout(HTTP_TIMEOUT),
    ...payload,
    ...options,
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
