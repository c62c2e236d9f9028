/** The partner sign-in: an authorization code with PKCE, asked for on the gateway's own origin. */
import { ApiError } from '../api/ApiError';
import { AUTHORIZE_PATH, CLIENT_ID } from '../contract/identity';
import { listen, together } from '../events';
import { settings } from '../settings';
import { readStored, writeStored } from '../storage';
import { reportError } from '../stores/toasts';
import { authText } from './messages';
import { signInWay } from './signInWay';
import { grant, storeTokens } from './tokens';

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

/** What closes each window that is open. The user may finish in any of them. */
const closers: (() => void)[] = [];
let wasBlocked = false;

/** Resolves to nothing on a page that does not link. */
export async function loadLinking(): Promise<typeof import('./linking') | undefined> {
  return signInWay() === 'link' && settings.getAccessToken ? import('./linking') : undefined;
}

/** Opens the sign-in window. Call it from a click: browsers allow a popup only then. */
export async function signInWithPopup(): Promise<void> {
  if (location.protocol === 'file:') throw new ApiError(400, 'file_page', authText.filePage);
  const linking = await loadLinking();
  if (linking && !(await linking.needsConsent())) return;
  if (!crypto.subtle) throw new ApiError(400, 'insecure_page', authText.needsHttps);
  const popup = open('', '_blank', 'popup,width=440,height=660');
  // Leaving the host's page could lose what is on it, so the user is told first, and asks again.
  if (!popup && !wasBlocked) {
    wasBlocked = true;
    throw new ApiError(400, 'popup_blocked', authText.popupBlocked);
  }
  const attempt: Attempt = { state: randomText(), verifier: randomText(), inPopup: !!popup };
  writeStored(`signIn:${attempt.state}`, attempt);
  const address = await authorizeAddress(attempt, !!linking);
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
      () => popup.close(),
      () => writeStored(`signIn:${attempt.state}`),
    ),
  );
  if (linking) closers.push(linking.whenLinked(attempt.state, closeWindows));
  popup.location.href = address;
}

function closeWindows(): void {
  for (const close of closers.splice(0)) close();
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
  (await loadLinking())?.announceLink(attempt.state);
  close();
}

async function redeem({ code, error, message }: Answer, attempt: Attempt): Promise<void> {
  if (error) throw new ApiError(403, error, message ?? error);
  const linking = await loadLinking();
  if (linking) return linking.link(`${code}.${attempt.verifier}`);
  storeTokens(
    await grant({ grant_type: 'authorization_code', code, code_verifier: attempt.verifier }),
  );
}

async function authorizeAddress({ state, verifier }: Attempt, isForLink: boolean): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: CLIENT_ID,
    partner: settings.partner ?? '',
    redirect_uri: location.href,
    state,
    code_challenge: base64url(new Uint8Array(digest)),
    code_challenge_method: 'S256',
    ...(isForLink && { link: 'true' }),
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
