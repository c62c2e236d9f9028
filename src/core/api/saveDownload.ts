import type { Download } from '../contract/download';
import type { Endpoint } from '../contract/endpoint';
import { callWith, type CallInput } from './call';
import type { Reply } from './send';

/** Long enough for any browser to have started saving. */
const URL_LIFETIME = 60_000;

/** Calls for a file and hands it to the browser, under the name that the gateway gave it. */
export async function saveDownload<Input>(
  endpoint: Endpoint<Input, Download>,
  input: CallInput<Input>,
): Promise<void> {
  await callWith(endpoint, input, { responseType: 'blob' }, saveReply);
}

export function saveReply(reply: Reply): void {
  const disposition = reply.headers.get('Content-Disposition') ?? '';
  const name = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1] ?? '';
  // The link stays out of the document, where a host's router would catch its click.
  const link = document.createElement('a');
  link.href = URL.createObjectURL(reply._data as Blob);
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}
