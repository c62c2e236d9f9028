/** A call that needs no CORS preflight. `server/platform/http/plainCalls.ts` has the other end. */
import { claimsOf } from '../auth/claims';
import { MAX_PLAIN_BODY, PLAIN_CLAIM } from '../rules/wire';
import { settings } from '../settings';

/** UTF-8 takes up to three bytes for each of a string's units. */
const MAX_LENGTH = MAX_PLAIN_BODY / 3;

/** The body of a plain call, if one would save a preflight and this gateway takes it. */
export function plainBody(headers: Record<string, string>, fields?: object): string | undefined {
  const body = `${JSON.stringify(headers)}\n${fields ? JSON.stringify(fields) : ''}`;
  try {
    const isElsewhere = new URL(settings.api).origin !== location.origin;
    const isTaken = claimsOf(headers.Authorization ?? '')[PLAIN_CLAIM];
    return isElsewhere && isTaken && body.length < MAX_LENGTH ? body : undefined;
  } catch {
    // There is no token, or no page.
    return undefined;
  }
}
