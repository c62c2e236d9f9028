import { atom } from 'nanostores';
import { emit } from '../events';
import { can, type Permission } from '../rules/permissions';
import { settings } from '../settings';
import { clearStored, readStored, writeStored } from '../storage';
import { sessionOf, type Session } from './sessionOf';

/** `undefined` until it is known, as while a host fetches its token; `null` when signed out. */
export const $session = atom<Session | null | undefined>();

/** The pharmacy or branch on screen. Every store of gateway data follows it. */
export const $kunnr = atom<string | undefined>();

/** Whether the signed-in user holds any of the permissions. */
export function mayDo(...permissions: readonly Permission[]): boolean {
  return can($session.get()?.profile ?? {}, ...permissions);
}

/** As `mayDo`, for a change: staff who view a customer's account may only read it. */
export function mayWrite(...permissions: readonly Permission[]): boolean {
  return mayDo(...permissions) && !$session.get()?.impersonating;
}

/** Makes the session follow an access token, or the lack of one. */
export function adoptToken(token: string | null | undefined): void {
  const previous = $session.get();
  const session = token ? sessionOf(token) : null;
  if (JSON.stringify(session) === JSON.stringify(previous)) return;
  const sameAccount = session?.userId === previous?.userId && session?.kunnr === previous?.kunnr;
  // Clearing the pharmacy first empties every store before another user sees it.
  if (!sameAccount) $kunnr.set(undefined);
  if (previous && !session)
    writeStored(`tabBranch:${previous.userId}`, undefined, 'sessionStorage');
  $session.set(session);
  if (session && !sameAccount) {
    const chosen = readStored<string>(`tabBranch:${session.userId}`, 'sessionStorage');
    // The host's choice is not stored, so it never reaches a page that does not make it.
    if (settings.branch) $kunnr.set(pickedBranch());
    else showBranch(chosen ?? readStored<string>(`branch:${session.userId}`) ?? session.kunnr);
  }
  emit('session', session);
}

/** The `branch` setting, as the gateway writes an account's number. */
export function pickedBranch(): string | undefined {
  return settings.branch ? `${settings.branch}`.padStart(10, '0') : undefined;
}

/** Switches every widget of the page to one of the user's pharmacies. A new tab starts there too. */
export function switchBranch(kunnr: string): void {
  writeStored(`branch:${$session.value?.userId}`, kunnr);
  showBranch(kunnr);
}

/** A tab keeps its branch through a reload, whatever is chosen in another. */
function showBranch(kunnr: string): void {
  writeStored(`tabBranch:${$session.value?.userId}`, kunnr, 'sessionStorage');
  $kunnr.set(kunnr);
}

/** Why the last session ended, unless its user signed out. */
export function whyEnded(): string | undefined {
  return readStored('ended:why');
}

/** Forgets the session in this browser. */
export function endSession(why?: string): void {
  // Store the reason first, so that another tab finds it when it loses the token.
  writeStored('ended:why', settings.getAccessToken ? undefined : why);
  if (!settings.getAccessToken) clearStored();
  adoptToken(null);
}
