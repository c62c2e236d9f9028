import type { Endpoint } from '../contract/endpoint';
import type { Schema } from '../contract/fields';
import { CHECKED_HEADER } from '../rules/wire';
import { ApiError, unreachable } from './ApiError';
import { apiText } from './messages';

interface Answer {
  _data?: unknown;
  headers: Pick<Headers, 'has'>;
}

/**
 * A reply's body, checked against the contract. The script tag has no schemas at first: it takes
 * a header as proof that the gateway checked the reply, and fetches them for one without it.
 */
export async function parseReply<Output>(
  call: Endpoint<unknown, Output>,
  { _data, headers }: Answer,
): Promise<Output> {
  const body = _data ?? {};
  if (typeof body === 'string') throw refusePage(body);
  if (!call.response && _data && headers.has(CHECKED_HEADER)) return body as Output;
  const parsed = (call.response ?? (await fetchSchema(call)))?.safeParse(body);
  if (!parsed?.success) throw new ApiError(502, 'bad_reply', apiText.generic);
  return parsed.data;
}

/** A proxy that wants a sign-in answers with its own page. Any other page is not a refusal. */
function refusePage(page: string): ApiError {
  return /type=["']?password/i.test(page)
    ? new ApiError(401, 'signed_out', apiText.signedOut)
    : new ApiError(502, 'not_json', apiText.notJson);
}

async function fetchSchema({ method, path }: Endpoint): Promise<Schema | undefined> {
  const { RESPONSES } = await import('./responses').catch(() => Promise.reject(unreachable()));
  return RESPONSES[`${method} ${path}`];
}
