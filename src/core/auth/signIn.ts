import { atom } from 'nanostores';
import { reportError } from '../stores/toasts';
import { signInWay } from './signInWay';
import { accessToken } from './tokens';

/** Whether the inline form is open over the page. */
export const $signInFormOpen = atom(false);

/** A browser allows a popup only soon after a click, so its code is fetched ahead. */
export function prepareSignIn(): void {
  if (!/popup|link/.test(signInWay())) return;
  import('./signInWithPopup').then((popup) => popup.loadLinking()).catch(() => undefined);
}

/** Starts this page's way of signing in. The session tells how it ends. */
export async function signIn(): Promise<void> {
  const way = signInWay();
  try {
    if (way === 'inline') $signInFormOpen.set(true);
    else if (way === 'host') await accessToken();
    else await (await import('./signInWithPopup')).signInWithPopup();
  } catch (error) {
    reportError(error);
  }
}
