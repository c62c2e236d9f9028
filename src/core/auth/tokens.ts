import { ApiError } from '../api/ApiError';
import { apiText } from '../api/messages';
import { parseReply } from '../api/parseReply';
import { send } from '../api/send';
import type { InputOf } from '../contract/endpoint';
import { CLIENT_ID, requestToken, SCOPE, type Tokens } from '../contract/identity';
import { scoped, settings } from '../settings';
import { readStored, writeStored } from '../storage';
import { $session, adoptToken, endSession } from './session';

/** Renewing this early keeps a token from expiring on its way to the gateway. */
const EXPIRY_MARGIN = 10_000;

let hostToken: string | null = null;
let renewal: Promise<string | null> | undefined;

export function storeTokens(tokens: Tokens): void {
  // The lifetime counts from now, so a wrong clock in this computer does not matter.
  writeStored('expires_at', Date.now() + tokens.expires_in * 1000 - EXPIRY_MARGIN);
  writeStored('ended:why');
  writeStored('refresh_token', tokens.refresh_token);
  writeStored('access_token', tokens.access_token);
  adoptToken(tokens.access_token);
}

export async function grant(fields: InputOf<typeof requestToken>): Promise<Tokens> {
  const client = { client_id: CLIENT_ID, client_secret: settings.clientSecret, scope: SCOPE };
  return parseReply(requestToken, await send(requestToken, { ...client, ...fields }));
}

/**
 * A token to call with, or null when signed out. If it has expired, or is the `stale` one, it is
 * renewed once while every other caller waits.
 */
export async function accessToken(stale?: string): Promise<string | null> {
  return (
    usableToken(stale) ??
    (renewal ??= renew(stale).finally(() => {
      renewal = undefined;
    }))
  );
}

function usableToken(stale?: string): string | undefined {
  const token = settings.getAccessToken
    ? $session.get() && hostToken
    : Date.now() < (readStored<number>('expires_at') ?? 0) && readStored<string>('access_token');
  if (!token || token === stale) return undefined;
  adoptToken(token);
  return token;
}

/** Takes the token that the host's `getAccessToken` gives. */
export async function askHost(...linkCode: [string?]): Promise<string | null> {
  adoptToken((hostToken = (await settings.getAccessToken?.(...linkCode)) ?? null));
  return hostToken;
}

async function renew(stale?: string): Promise<string | null> {
  if (settings.getAccessToken) return askHost();
  // Another tab may renew while this one waits for the lock. Where there are no locks, the gateway
  // gives both tabs the same new token.
  const once = async (): Promise<string | null> => usableToken(stale) ?? refresh();
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  if (!locks) return once();
  return locks.request(scoped('refresh'), once).catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
    return once();
  });
}

async function refresh(): Promise<string | null> {
  const refresh_token = readStored<string>('refresh_token');
  if (!refresh_token) {
    adoptToken(null);
    return null;
  }
  const outcome = await grant({ grant_type: 'refresh_token', refresh_token }).catch(
    refusalMessageOf,
  );
  // The user signed out, or in again, while the reply was on its way.
  if (readStored('refresh_token') !== refresh_token) return usableToken() ?? null;
  if (typeof outcome === 'string') {
    endSession(outcome);
    return null;
  }
  storeTokens(outcome);
  return outcome.access_token;
}

/** Returns a refusal's message, and rethrows an outage, which must not end the session. */
function refusalMessageOf(error: ApiError): string {
  const { statusCode, code } = error;
  if (statusCode === 400 || statusCode === 401) return error.message;
  if (!error.isOutage) throw error;
  const cause =
    code === 'unreachable' ? apiText.tokenSilent : `${apiText.tokenRefused} ${statusCode}`;
  throw new ApiError(statusCode, code, `${apiText.unreachable} (${cause})`);
}
