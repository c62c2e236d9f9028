import { decodeJwt, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { createHmac, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import type { Tokens } from '../../src/core/contract/identity';
import { toProfile } from '../../src/core/rules/roles';
import type { Database } from '../platform/database/Database';
import type { Gateway } from '../platform/Gateway';
import type { Caller } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { randomSecret, sameSecret } from '../platform/secrets';
import { defineSetting } from '../platform/settings';
import type { User } from './caller';
import { checkNotExpired } from './passwords';
import { withBranches } from './pharmacies';
import { findCaller, type Session } from './sessions';
import { settingsOf } from './userSettings';
import { PLAIN_CLAIM } from '../../src/core/rules/wire';

interface Claims {
  sid: string;
  exp: number;
}

export const TOKEN_TYPE = 'Bearer';

const ACCESS_SECONDS = 3600;
export const LINK_SECONDS = 900;
const MAX_KNOWN_TOKENS = 5000;

const genuineTokens = new WeakMap<Gateway, Map<string, Claims>>();

const storedKey = defineSetting('signingKey', '');

export async function loadSigningKey({ db, withLock }: Database): Promise<Uint8Array> {
  await withLock('signing key', async (locked) => {
    if (!(await storedKey.read(locked))) await storedKey.write(locked, randomSecret());
  });
  return Buffer.from(await storedKey.read(db), 'base64url');
}

export async function issueTokens(gateway: Gateway, session?: Session): Promise<Tokens> {
  const caller = session && (await findCaller(gateway.db, session.id, gateway.now()));
  if (!session || !caller) throw invalid('Tu sesión terminó. Ingresá de nuevo.', 'invalid_grant');
  // Checked at each renewal, so that a remembered session does not outlive the password.
  if (!caller.impersonator) checkNotExpired(caller.user, gateway.now());
  return signTokens(gateway, session, caller.user.id, await claimsAbout(gateway, caller));
}

/** The claims are for the browser to show. The gateway trusts only `sid`, and looks the rest up. */
export async function signTokens(
  gateway: Gateway,
  session: Session,
  subject: string,
  claims: JWTPayload = {},
): Promise<Tokens> {
  const refresh = `${session.id}.${session.generation}`;
  const issuedAt = Math.floor(gateway.now().getTime() / 1000);
  const lifetime = session.linkId ? LINK_SECONDS : ACCESS_SECONDS;
  const accessToken = new SignJWT({ sid: session.id, [PLAIN_CLAIM]: true, ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(subject)
    .setJti(randomUUID())
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + lifetime);
  return {
    access_token: await accessToken.sign(gateway.signingKey),
    token_type: TOKEN_TYPE,
    refresh_token: `${refresh}.${signature(gateway, refresh)}`,
    expires_in: lifetime,
  };
}

/** Whether a token was made before its user's name or page sizes last changed. */
export function isOutdated(token: string, user: User): boolean {
  const { name, page_sizes } = decodeJwt(token);
  return !isDeepStrictEqual({ name, page_sizes }, ownClaimsOf(user));
}

function ownClaimsOf(user: User): JWTPayload {
  const { globalPageSize, paginadoCarrito, paginadoCLI } = settingsOf(user);
  return {
    name: `${user.firstname} ${user.lastname}`,
    page_sizes: { list: globalPageSize, cart: paginadoCarrito, own: paginadoCLI },
  };
}

async function claimsAbout(gateway: Gateway, caller: Caller): Promise<JWTPayload> {
  const { user, pharmacy } = caller;
  const hasBranches = (await withBranches(gateway.db, user.kunnr)).length > 1;
  return {
    preferred_username: user.username,
    kunnr_id: pharmacy.kunnr,
    pharmacy_name: pharmacy.name,
    has_branches: hasBranches || undefined,
    Perfil: toProfile(caller.permissions),
    site_profile: caller.sitePermissions && toProfile(caller.sitePermissions),
    passwordExpiredAt: user.passwordExpiresAt?.toISOString(),
    impersonating_subject: caller.impersonator ?? undefined,
    name_entry: user.representative || undefined,
    ...ownClaimsOf(user),
  };
}

export async function callerOfToken(gateway: Gateway, token: string): Promise<Caller | undefined> {
  const sessionId = await sessionOfToken(gateway, token);
  return sessionId ? findCaller(gateway.db, sessionId, gateway.now()) : undefined;
}

/** The session that an access token names, if the token is genuine and has not expired. */
export async function sessionOfToken(gateway: Gateway, token: string): Promise<string | undefined> {
  const claims = await claimsOf(gateway, token);
  return claims && claims.exp * 1000 > gateway.now().getTime() ? claims.sid : undefined;
}

/** Checking a signature takes a trip to another thread, so a genuine token is checked once. */
async function claimsOf(gateway: Gateway, token: string): Promise<Claims | undefined> {
  const known = genuineTokens.get(gateway) ?? new Map<string, Claims>();
  genuineTokens.set(gateway, known);
  if (known.has(token)) return known.get(token);
  const verified = await jwtVerify<Claims>(token, gateway.signingKey, {
    algorithms: ['HS256'],
    currentDate: gateway.now(),
  }).catch(() => undefined);
  if (!verified) return undefined;
  const { sid, exp } = verified.payload;
  if (known.size >= MAX_KNOWN_TOKENS) known.clear();
  return known.set(token, { sid, exp }).get(token);
}

/** A refresh token is derived, not stored, so repeating a rotation can give the same successor. */
export function readRefreshToken(
  gateway: Gateway,
  token = '',
): { sessionId: string; generation: number } | undefined {
  const [sessionId = '', generation = '', given = ''] = token.split('.');
  const isGenuine = sameSecret(given, signature(gateway, `${sessionId}.${generation}`));
  return isGenuine ? { sessionId, generation: Number(generation) } : undefined;
}

/**
 * The session that a sign-out names: by either token, or by the unguessable id that begins the
 * refresh token. A browser keeps only the id until the gateway can be told, as nobody can sign in
 * with that.
 */
export async function sessionToEnd(gateway: Gateway, token: string): Promise<string | undefined> {
  return (
    z.uuid().safeParse(token).data ??
    readRefreshToken(gateway, token)?.sessionId ??
    (await claimsOf(gateway, token))?.sid
  );
}

function signature({ signingKey }: Gateway, text: string): string {
  return createHmac('sha256', signingKey).update(`refresh:${text}`).digest('base64url');
}
