/** The partner sign-in: an authorization code with PKCE, asked for on the gateway's own origin. */
import { ApiError } from '../api/ApiError';
import { AUTHORIZE_PATH, CLIENT_ID } from '../contract/identity';
import { listen, together } from '../events';
import { settings } from '../settings';
import { readStored, writeStored } from '../storage';
import { reportError } from '../stores/toasts';
import { authText } from './messages';
import { $session } from './session';
import { accessToken, askHost, grant, storeTokens } from './tokens';

interface Attempt {
  state: string;
  verifier: string;
  inPopup: boolean;
}

interface Answer {
  state?: string;
  code?: string;
  error?: string;
  message?: string;
}

/** How long a click waits for the host's token. Safari allows a popup for about a second. */
const HOST_WAIT = 600;

const LINKED = 'signIn:linked';

/** What closes each window that is open. The user may finish in any of them. */
const closers: (() => void)[] = [];
let wasBlocked = false;

/** Opens the sign-in window. Call it from a click: browsers allow a popup only then. */
export async function signInWithPopup(): Promise<void> {
  if (location.protocol === 'file:') throw new ApiError(400, 'file_page', authText.filePage);
  if (isLinking() && !(await needsConsent())) return;
  if (!crypto.subtle) throw new ApiError(400, 'insecure_page', authText.needsHttps);
  const popup = open('', '_blank', 'popup,width=440,height=660');
  // Leaving the host's page could lose what is on it, so the user is told first, and asks again.
  if (!popup && !wasBlocked) {
    wasBlocked = true;
    throw new ApiError(400, 'popup_blocked', authText.popupBlocked);
  }
  const attempt: Attempt = { state: randomText(), verifier: randomText(), inPopup: !!popup };
  writeStored(`signIn:${attempt.state}`, attempt);
  const address = await authorizeAddress(attempt);
  if (!popup) return location.assign(address);
  const stopListening = listen<MessageEvent<Answer | null>>(
    window,
    'message',
    ({ origin, data }) => {
      if (origin !== new URL(address).origin || data?.state !== attempt.state) return;
      closeWindows();
      redeem(data, attempt).catch(reportError);
    },
  );
  closers.push(
    together(
      stopListening,
      listen(window, 'storage', () => adoptLink(attempt)),
      () => popup.close(),
      () => writeStored(`signIn:${attempt.state}`),
    ),
  );
  popup.location.href = address;
  if (isLinking() && $session.value) closeWindows();
}

/** A window that lost its opener makes the link by itself, and says so through storage. */
function adoptLink({ state }: Attempt): void {
  if (readStored(LINKED) !== state) return;
  writeStored(LINKED);
  closeWindows();
  accessToken().catch(reportError);
}

function closeWindows(): void {
  for (const close of closers.splice(0)) close();
}

function isLinking(): boolean {
  return settings.signIn === 'link' && !!settings.getAccessToken;
}

/** The host is asked first, as the user may have signed in there, or linked in another tab. */
async function needsConsent(): Promise<boolean> {
  const asked = accessToken();
  // With no click, as when the host's own code says that its user changed, no window could open.
  if (navigator.userActivation?.isActive === false) return asked.then(() => false);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, HOST_WAIT));
  const token = await Promise.race([asked, slow]);
  if (token === undefined) asked.then((late) => late && closeWindows(), reportError);
  return !token;
}

/** Finishes a sign-in that came back by redirect: the popup was blocked, or lost its opener. */
export async function finishRedirect(): Promise<void> {
  const address = new URL(location.href);
  const [code, state] = ['botica_code', 'botica_state'].map((name) => {
    const value = address.searchParams.get(name) ?? undefined;
    address.searchParams.delete(name);
    return value;
  });
  history.replaceState(history.state, '', address);
  const attempt = readStored<Attempt>(`signIn:${state}`);
  if (!attempt) throw new ApiError(400, 'stale_sign_in', authText.staleAttempt);
  writeStored(`signIn:${state}`);
  await redeem({ code }, attempt);
  if (!attempt.inPopup) return;
  writeStored(LINKED, isLinking() ? attempt.state : undefined);
  close();
}

async function redeem({ code, error, message }: Answer, attempt: Attempt): Promise<void> {
  if (error) throw new ApiError(403, error, message ?? error);
  if (isLinking()) return link(`${code}.${attempt.verifier}`);
  storeTokens(
    await grant({ grant_type: 'authorization_code', code, code_verifier: attempt.verifier }),
  );
}

/** The page only carries the code. The host's server redeems it, and says whose account it is. */
async function link(linkCode: string): Promise<void> {
  // An earlier answer that came late would sign the user out again.
  await accessToken().catch(() => undefined);
  if (!(await askHost(linkCode))) throw new ApiError(400, 'link_failed', authText.notLinked);
}

async function authorizeAddress({ state, verifier }: Attempt): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: CLIENT_ID,
    partner: settings.partner ?? '',
    redirect_uri: location.href,
    state,
    code_challenge: base64url(new Uint8Array(digest)),
    code_challenge_method: 'S256',
    ...(isLinking() && { link: 'true' }),
  });
  return `${settings.api}/${AUTHORIZE_PATH}?${query}`;
}

function randomText(): string {
  return base64url(crypto.getRandomValues(new Uint8Array(32)));
}

function base64url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}
