import { $kunnr, $session, endSession } from '../auth/session';
import { accessToken } from '../auth/tokens';
import type { Endpoint } from '../contract/endpoint';
import { ApiError } from './ApiError';
import { apiText } from './messages';
import { parseReply } from './parseReply';
import { send, type Reply, type SendOptions } from './send';

/** Any call may name the pharmacy that it is about; the default is the one on screen. */
export type CallInput<Input> = (Input extends Record<string, never> ? object : Input) & {
  kunnr?: string;
};

/** Calls the gateway as the signed-in user and returns its checked reply, or throws an ApiError. */
export function call<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: CallInput<Input>,
  options?: SendOptions,
): Promise<Output> {
  return callWith(endpoint, input, options, (reply) => parseReply(endpoint, reply));
}

/** As `call`, for a reply that is not JSON. */
export async function callWith<Result>(
  endpoint: Endpoint,
  input: object,
  options: SendOptions | undefined,
  read: (reply: Reply) => Result | Promise<Result>,
): Promise<Result> {
  if (endpoint.needs === 'anyone') return read(await send(endpoint, input, options));
  const fields = { kunnr: $kunnr.get(), ...input };
  const userId = $session.get()?.userId;
  let refused: string | undefined;
  for (;;) {
    const token = await accessToken(refused);
    // Renewing can bring another user's token, and this call was not made in that user's name.
    if (!token || (userId && userId !== $session.get()?.userId)) break;
    const headers = { ...options?.headers, Authorization: `Bearer ${token}` };
    try {
      return await read(await send(endpoint, fields, { ...options, headers }));
    } catch (error) {
      if ((error as ApiError).statusCode !== 401) throw error;
      if (refused) {
        endSession(apiText.signedOut);
        break;
      }
      refused = token;
    }
  }
  throw new ApiError(401, 'signed_out', apiText.signedOut);
}
