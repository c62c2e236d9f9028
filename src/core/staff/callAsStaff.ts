import { ApiError } from '../api/ApiError';
import { apiText } from '../api/messages';
import { saveReply } from '../api/saveDownload';
import { parseReply } from '../api/parseReply';
import { send, type Reply, type SendOptions } from '../api/send';
import type { Download } from '../contract/download';
import type { Endpoint } from '../contract/endpoint';
import { $staffSession, renewStaffTokens, sessionIdOf, staffTokens } from './session';

interface Extras {
  /** Makes a repeat harmless, for a call that takes one. */
  key?: string;
  file?: Blob;
}

/** Makes one of the operator's calls as the signed-in member of staff. */
export async function callAsStaff<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: Input,
  extras: Extras = {},
): Promise<Output> {
  return parseReply(endpoint, await exchange(endpoint, input as object, optionsOf(extras)));
}

export async function downloadAsStaff<Input>(
  endpoint: Endpoint<Input, Download>,
  input: Input,
  extras: Extras = {},
): Promise<void> {
  saveReply(
    await exchange(endpoint, input as object, { ...optionsOf(extras), responseType: 'blob' }),
  );
}

function optionsOf({ key, file }: Extras): SendOptions {
  const headers = {
    ...(key && { 'Idempotency-Key': key }),
    ...(file && { 'Content-Type': 'application/octet-stream' }),
  };
  // A long price list takes minutes, so a file is given no time limit.
  return file ? { headers, body: file, signal: null } : { headers };
}

async function exchange(endpoint: Endpoint, input: object, options: SendOptions): Promise<Reply> {
  const sessionId = $staffSession.get();
  for (let attempt = 0; attempt < 2; attempt++) {
    const tokens = staffTokens();
    // Someone else may have signed in from another tab, and this call is not in their name.
    if (!tokens || sessionIdOf(tokens) !== sessionId) break;
    const headers = { ...options.headers, Authorization: `Bearer ${tokens.access_token}` };
    try {
      return await send(endpoint, input, { ...options, headers });
    } catch (error) {
      if ((error as ApiError).statusCode !== 401) throw error;
      await renewStaffTokens(tokens);
    }
  }
  throw new ApiError(401, 'signed_out', apiText.signedOut);
}
