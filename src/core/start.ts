import { onMount } from 'nanostores';
import { $session, adoptToken } from './auth/session';
import { finishSignOuts } from './auth/signOut';
import { accessToken } from './auth/tokens';
import { listen, together } from './events';
import { keepHub } from './realtime/keepHub';
import { settings, type Settings } from './settings';
import { readStored } from './storage';
import { reportError } from './stores/toasts';
import { every, TOKEN_REFRESH } from './timers';

/** Points Botica at a gateway and picks up the session. A page does it once; repeats are ignored. */
export function configure(given: Settings): void {
  if (settings.api) return;
  Object.assign(settings, given, { api: given.api.replace(/\/+$/, '') });
  if (typeof window === 'undefined') return;
  onMount($session, keepHub);
  if (!settings.getAccessToken) keepStoredSession();
  if (location.search.includes('botica_code=')) {
    import('./auth/signInWithPopup').then((popup) => popup.finishRedirect()).catch(giveUp);
  } else if (settings.getAccessToken) {
    accessToken().catch(giveUp);
  } else {
    followStorage();
  }
}

function keepStoredSession(): void {
  finishSignOuts();
  // Other tabs sign in, renew and sign out through the same storage. Reading the session mounts it,
  // so this must be set before anything does.
  onMount($session, () => {
    if ($session.value !== undefined) followStorage();
    return together(listen(window, 'storage', followStorage), every(TOKEN_REFRESH, renewEarly));
  });
}

function followStorage(): void {
  adoptToken(readStored<string>('access_token'));
}

function renewEarly(): void {
  // If this fails, the next call renews the token, and reports what goes wrong.
  accessToken(readStored<string>('access_token')).catch(() => undefined);
}

function giveUp(error: unknown): void {
  reportError(error);
  if (settings.getAccessToken) adoptToken(null);
  else followStorage();
}
