import { createFetch } from 'ofetch';
import { keyOfCall, type EarlyReplies } from './earlyReplies';

let earlyReplies: EarlyReplies | undefined;

export function adoptEarlyReplies(replies: EarlyReplies): void {
  earlyReplies = replies;
}

/** It looks `fetch` up at each call, as a host may wrap it later. */
export const ofetch = createFetch({
  async fetch(address, request) {
    const key = keyOfCall(address as string, request?.body);
    const early = earlyReplies?.get(key);
    earlyReplies?.delete(key);
    return (early && (await early)) ?? fetch(address, request);
  },
});
