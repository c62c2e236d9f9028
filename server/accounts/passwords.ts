import { and, eq, isNull } from 'drizzle-orm';
import { PASSWORD_TEXT } from '../../src/core/rules/passwords';
import type { Db } from '../platform/database/Database';
import type { Context } from '../platform/http/route';
import { metricsOf } from '../platform/operations/metrics';
import { invalid } from '../platform/Refusal';
import { later } from '../platform/time';
import type { User } from './caller';
import { checkFormCaptcha } from './captcha';
import { clientAddress } from './clientAddress';
import { verifyPassword } from './hashing';
import { users } from './tables';
import { forgetAttempts, refundAttempts, spendAttempts, type Throttle } from './throttle';
import { inPasswordTurn } from './turns';

export type Attempt = Pick<Context, 'gateway' | 'now' | 'request'>;

interface Credentials {
  username?: string;
  password?: string;
  /** The captcha's. */
  token?: string;
}

/**
 * A pharmacy's staff share an address, so the tight limit is on one name from one address. The
 * wide ones stop one name from being tried from everywhere, and many names from one place.
 */
export function signInThrottles(username: string, address: string): [Throttle, Throttle, Throttle] {
  return [
    { key: `sign-in ${address} ${username}`, limit: 5, minutes: 15, name: username },
    { key: `sign-in-as ${username}`, limit: 50, minutes: 15, name: username },
    { key: `sign-in-from ${address}`, limit: 100, minutes: 15 },
  ];
}

/** Whose password this is, expired or not. Unknown and known names are refused and counted alike. */
export function findByPassword(
  attempt: Attempt,
  { username: typed = '', password = '' }: Credentials,
): Promise<User | undefined> {
  const name = typed.trim().toLowerCase();
  return checkPassword(attempt, { name, password }, () => findByUsername(attempt.gateway.db, name));
}

/** The account that `find` gives, if the password is its own. Attempts are counted under `name`. */
export function checkPassword<Account extends Pick<User, 'passwordHash'>>(
  attempt: Attempt,
  { name, password }: { name: string; password: string },
  find: () => Promise<Account | undefined>,
): Promise<Account | undefined> {
  const { db, metrics } = attempt.gateway;
  const throttles = signInThrottles(name, clientAddress(attempt.request));
  const [nameAtAddress, ...wider] = throttles;
  return inPasswordTurn(attempt, async () => {
    // Counted first, so that no guess past a limit is ever hashed.
    await spendAttempts(db, throttles, attempt.now);
    const account = await find();
    const isRight = await verifyPassword(password, account?.passwordHash);
    metricsOf(metrics).passwordChecks.inc({ outcome: isRight ? 'right' : 'wrong' });
    if (!isRight) return undefined;
    await forgetAttempts(db, [nameAtAddress]);
    await refundAttempts(db, wider);
    return account;
  });
}

/** The user who may sign in with these credentials. */
export async function checkCredentials(attempt: Attempt, credentials: Credentials): Promise<User> {
  await checkFormCaptcha(attempt, 'login', credentials.token);
  const user = await findByPassword(attempt, credentials);
  if (!user) throw invalid(PASSWORD_TEXT.wrong, 'invalid_grant');
  checkNotExpired(user, attempt.now);
  return user;
}

/** When a password that is set now expires. */
export function expiryOfPassword({ gateway, now }: Attempt): Date | null {
  const days = gateway.config.passwordDays;
  return days ? later(now, days, 'days') : null;
}

export function checkNotExpired(
  { passwordExpiresAt }: Pick<User, 'passwordExpiresAt'>,
  now: Date,
): void {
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
