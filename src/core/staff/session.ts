/** A member of staff's session. It has nothing to do with a pharmacy's in the same browser. */
import { atom, onMount } from 'nanostores';
import { isRefusal } from '../api/ApiError';
import { call } from '../api/call';
import { revokeToken } from '../contract/identity';
import { renewStaffToken, type StaffTokens } from '../contract/operator/staffIdentity';
import { listen } from '../events';
import { readStored, writeStored } from '../storage';

const TOKENS = 'staff:tokens';

/** The id of the session, or null when signed out. It follows other tabs. */
export const $staffSession = atom<string | null>(null);

/** Why the last session ended, unless its holder signed out. */
export const $whyStaffSessionEnded = atom<string | undefined>();

let renewal: Promise<void> | undefined;

onMount($staffSession, () => {
  followStorage();
  return listen(window, 'storage', followStorage);
});

export function staffTokens(): StaffTokens | undefined {
  return readStored<StaffTokens>(TOKENS);
}

/** A refresh token begins with it. */
export function sessionIdOf(tokens?: StaffTokens): string | null {
  return tokens?.refresh_token.split('.')[0] ?? null;
}

function followStorage(): void {
  $staffSession.set(sessionIdOf(staffTokens()));
}

export function keepStaffTokens(tokens?: StaffTokens, whyEnded?: string): void {
  writeStored(TOKENS, tokens);
  $whyStaffSessionEnded.set(whyEnded);
  followStorage();
}

/** Replaces a token that was refused, once for all who ask. A refusal ends the session. */
export function renewStaffTokens(refused: StaffTokens): Promise<void> {
  return (renewal ??= renew(refused).finally(() => (renewal = undefined)));
}

async function renew({ access_token, refresh_token }: StaffTokens): Promise<void> {
  // Another tab may have renewed, or signed out.
  const isStillHeld = (): boolean => staffTokens()?.access_token === access_token;
  if (!isStillHeld()) return;
  try {
    const tokens = await call(renewStaffToken, { refresh_token });
    if (isStillHeld()) keepStaffTokens(tokens);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (isStillHeld()) keepStaffTokens(undefined, error.message);
  }
}

/** The browser forgets the session at once, whether or not the gateway can be told. */
export async function signOutOfConsole(): Promise<void> {
  const token = sessionIdOf(staffTokens());
  keepStaffTokens();
  if (token) await call(revokeToken, { token }).catch(() => undefined);
}
