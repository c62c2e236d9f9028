import { ApiError } from '../api/ApiError';
import { apiText } from '../api/messages';
import { parseReply } from '../api/parseReply';
import { accessToken } from '../auth/tokens';
import type { Endpoint } from '../contract/endpoint';
import { FILE_FIELD } from '../contract/orderFiles';
import { settings } from '../settings';
import { HTTP_TIMEOUT } from '../timers';
import { fileText } from './messages';

export interface Sending {
  fields?: Record<string, string>;
  headers?: Record<string, string>;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Sends a form with a file. `fetch` cannot tell how much of a body has left, so this is XHR. */
export async function sendFile<Output>(
  endpoint: Endpoint<unknown, Output>,
  file: File,
  sending: Sending = {},
): Promise<Output> {
  const token = await accessToken();
  let reply = await post(endpoint, file, token, sending);
  if (reply.status === 401 && token)
    reply = await post(endpoint, file, await accessToken(token), sending);
  const headers = { has: (name: string) => reply.getResponseHeader(name) !== null };
  if (reply.status < 300) return parseReply(endpoint, { _data: reply.response, headers });
  const { code = 'failed', message = apiText.generic } = Object(reply.response) as Record<
    string,
    string | undefined
  >;
  throw new ApiError(reply.status, code, message);
}

function post(
  { method, path }: Endpoint,
  file: File,
  token: string | null,
  { fields = {}, headers, onProgress }: Sending,
): Promise<XMLHttpRequest> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(FILE_FIELD, file);
  const request = new XMLHttpRequest();
  request.open(method, `${settings.api}/${path}`);
  request.responseType = 'json';
  request.timeout = HTTP_TIMEOUT;
  for (const [name, value] of Object.entries({ ...headers, Authorization: `Bearer ${token}` }))
    request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
  return new Promise((resolve, reject) => {
    request.onloadend = () =>
      request.status
        ? resolve(request)
        : reject(new ApiError(500, 'unreachable', fileText.notSent));
    request.send(form);
  });
}
