import { createFetch } from 'ofetch';
import { identityOf, type EarlyReplies } from './earlyReplies';

let earlyReplies: EarlyReplies | undefined;

export function adoptEarlyReplies(replies: EarlyReplies): void {
  earlyReplies = replies;
}

/** It looks `fetch` up at each call, as a host may wrap it later. */
export const ofetch = createFetch({
  async fetch(address, request) {
    const identity = identityOf(address as string, request?.body);
    const early = earlyReplies?.get(identity);
    earlyReplies?.delete(identity);
    return (early && (await early)) ?? fetch(address, request);
  },
});
