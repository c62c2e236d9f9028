import { hash, verify } from '@node-rs/argon2';
import { and, eq, isNull } from 'drizzle-orm';
import { PASSWORD_TEXT } from '../../src/core/rules/passwords';
import type { Db } from '../platform/database/Database';
import type { Context, User } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { randomSecret } from '../platform/secrets';
import { checkCaptcha } from './captcha';
import { users } from './tables';
import { checkThrottles, countAttempt, forgetAttempts, type Throttle } from './throttle';

export type Attempt = Pick<Context, 'gateway' | 'now' | 'request'>;

interface Credentials {
  username?: string;
  password?: string;
  /** The captcha's. */
  token?: string;
}

let decoyHash: Promise<string> | undefined;

/** One keyboard types `ñ` as a letter and another as a letter and a mark: both are one password. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

/**
 * A pharmacy's staff share an address, so the tight limit is on one name from one address. The
 * wide ones stop one name from being tried from everywhere, and many names from one place.
 */
export function signInThrottles(username: string, address: string): [Throttle, Throttle, Throttle] {
  return [
    { key: `sign-in ${address} ${username}`, limit: 5, minutes: 15 },
    { key: `sign-in-as ${username}`, limit: 50, minutes: 15 },
    { key: `sign-in-from ${address}`, limit: 100, minutes: 15 },
  ];
}

/** Whose password this is, expired or not. Unknown and known names are refused and counted alike. */
export async function findByPassword(
  { gateway: { db }, now, request }: Attempt,
  { username: typed = '', password = '' }: Credentials,
): Promise<User | undefined> {
  const username = typed.trim().toLowerCase();
  const throttles = signInThrottles(username, request.ip);
  await checkThrottles(db, throttles, now);
  const user = await findByUsername(db, username);
  const expected = user?.passwordHash ?? (await (decoyHash ??= hash(randomSecret())));
  const isRight = await verify(expected, password.normalize('NFC'));
  // Asked again, as guesses that arrive together all pass the first check.
  const hadFailures = await checkThrottles(db, throttles, now);
  if (isRight && user) {
    if (hadFailures) await forgetAttempts(db, [throttles[0]]);
    return user;
  }
  for (const throttle of throttles) await countAttempt(db, throttle, now);
  return undefined;
}

/** The user who may sign in with these credentials. */
export async function checkCredentials(attempt: Attempt, credentials: Credentials): Promise<User> {
  await checkCaptcha(attempt.gateway, 'login', credentials.token);
  const user = await findByPassword(attempt, credentials);
  if (!user) throw invalid(PASSWORD_TEXT.wrong, 'invalid_grant');
  checkNotExpired(user, attempt.now);
  return user;
}

export function checkNotExpired({ passwordExpiresAt }: User, now: Date): void {
  if (passwordExpiresAt && passwordExpiresAt <= now) {
    throw invalid('Tu contraseña venció. Cambiala para poder ingresar.', 'expired_password');
  }
}

export async function findByUsername(db: Db, username: string): Promise<User | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.username, username.trim().toLowerCase()), isNull(users.removedAt)));
  return user;
}
