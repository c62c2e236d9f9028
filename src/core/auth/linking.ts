/** What the sign-in window's opener does differently for `signIn: 'link'`. Other pages never load it. */
import { ApiError } from '../api/ApiError';
import { listen, together } from '../events';
import { defineMessages } from '../messages';
import { readStored, writeStored } from '../storage';
import { reportError } from '../stores/toasts';
import { $session } from './session';
import { accessToken, askHost } from './tokens';

const text = defineMessages('auth', {
  notLinked: 'Este sitio no completó el vínculo. Ingresá a tu cuenta del sitio e intentá de nuevo.',
});

/** How long a click waits for the host's token, as a browser allows a popup only soon after it. */
const HOST_WAIT = 600;

const LINKED = 'signIn:linked';

/** The host is asked first, as the user may have signed in there, or linked in another tab. */
export async function needsConsent(): Promise<boolean> {
  const asked = accessToken();
  // With no click, as when the host's own code says that its user changed, no window could open.
  if (navigator.userActivation?.isActive === false) return asked.then(() => false);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, HOST_WAIT));
  const token = await Promise.race([asked, slow]);
  if (token === undefined) asked.catch(reportError);
  return !token;
}

/** The page only carries the code. The host's server redeems it, and says whose account it is. */
export async function link(linkCode: string): Promise<void> {
  // An earlier answer that came late would sign the user out again.
  await accessToken().catch(() => undefined);
  if (!(await askHost(linkCode))) throw new ApiError(400, 'link_failed', text.notLinked);
}

/** A window that lost its opener makes the link by itself, and says so through storage. */
export function announceLink(state: string): void {
  writeStored(LINKED, state);
}

/** Calls back when an open window is no longer needed. Returns what stops listening. */
export function whenLinked(state: string, done: () => void): () => void {
  function adopt(): void {
    if (readStored(LINKED) !== state) return;
    writeStored(LINKED);
    accessToken().catch(reportError);
  }
  return together(
    listen(window, 'storage', adopt),
    $session.subscribe((session) => session && queueMicrotask(done)),
  );
}
