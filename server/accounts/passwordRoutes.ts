import { and, eq, isNull } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import {
  changeExpiredPassword,
  changePassword,
  checkPasswordLink,
  forgotPassword,
  getCaptcha,
  resetPassword,
} from '../../src/core/contract/passwords';
import {
  faultOfChangedPassword,
  faultOfLinkPassword,
  faultOfRepeat,
  PASSWORD_TEXT,
} from '../../src/core/rules/passwords';
import { faultOfField, tidyField } from '../../src/core/rules/userFields';
import type { Db } from '../platform/database/Database';
import { route, type Context, type Route } from '../platform/http/route';
import { invalid, type Refusal } from '../platform/Refusal';
import type { User } from './caller';
import { captchaForBrowser, checkFormCaptcha } from './captcha';
import { clientAddress } from './clientAddress';
import { describeChange, passwordChanged, userJoined } from './events';
import { hashPassword } from './hashing';
import { mailLink } from './mail/mailLinks';
import { checkOwnSite } from './origins';
import { dropLinks, holderOfLink } from './passwordLinks';
import { expiryOfPassword, findByPassword, signInThrottles } from './passwords';
import { endSessionsOf } from './sessions';
import { users } from './tables';
import { countAttempt, forgetAttempts, spendAttempts } from './throttle';
import { inPasswordTurn, inSecretTurn } from './turns';
import { lockUser } from './users/lockUser';

export const passwordRoutes: Route[] = [
  route(getCaptcha, ({ gateway }) => ({ captcha: captchaForBrowser(gateway.config) })),

  route(changePassword, (context) => {
    const { user, sessionId } = context.caller;
    checkOwnSite(context);
    return replaceKnown(context, user.username, sessionId);
  }),

  route(changeExpiredPassword, (context) => {
    checkOwnSite(context);
    return replaceKnown(context, context.input.userName);
  }),

  route(forgotPassword, async (context) => {
    const email = await admitForgotten(context, 'forgot');
    if (email) await mailResetLinks(context, email);
    return {};
  }),

  route(checkPasswordLink, async (context) => {
    checkOwnSite(context);
    const { db, input, now } = context;
    if (await inSecretTurn(context, () => holderOfLink(db, input.token, now))) return {};
    throw spentLink();
  }),

  route(resetPassword, (context) => {
    checkOwnSite(context);
    checkPasswordForLink(context.input);
    // The link is spent within the turn, so that its repeats are refused without hashing.
    return inPasswordTurn(context, () => setByLink(context));
  }),
];

async function setByLink(
  context: Context<InputOf<typeof resetPassword>>,
): Promise<{ userName: string }> {
  const { db, now, request, input } = context;
  const userId = await holderOfLink(db, input.token, now);
  if (!userId) throw spentLink();
  const passwordHash = await hashPassword(input.password);
  return db.transaction(async (tx) => {
    const user = await lockUser(tx, userId);
    // Under the lock, so that of two uses at once only one finds the link.
    if (!user || !(await holderOfLink(tx, input.token, now))) throw spentLink();
    await storePassword(tx, context, user, passwordHash);
    await forgetAttempts(tx, signInThrottles(user.username, clientAddress(request)).slice(0, 2));
    return { userName: user.username };
  });
}

async function replaceKnown(
  context: Context<InputOf<typeof changePassword>>,
  username: string,
  keptSession?: string,
): Promise<Record<string, never>> {
  const { currentPassword, newPassword, token } = context.input;
  checkNewPassword(context.input, currentPassword);
  await checkFormCaptcha(context, 'change_password', token);
  const known = await findByPassword(context, { username, password: currentPassword });
  if (!known) throw wrongPassword();
  const passwordHash = await hashPassword(newPassword);
  await context.db.transaction(async (tx) => {
    const user = await lockUser(tx, known.id);
    if (!user || user.passwordHash !== known.passwordHash) throw wrongPassword();
    await storePassword(tx, context, user, passwordHash, keptSession);
  });
  return {};
}

/** It also ends the sessions and mailed links from before the change. */
async function storePassword(
  tx: Db,
  context: Context,
  user: User,
  passwordHash: string,
  keptSession?: string,
): Promise<void> {
  const passwordExpiresAt = expiryOfPassword(context);
  await tx.update(users).set({ passwordHash, passwordExpiresAt }).where(eq(users.id, user.id));
  await endSessionsOf(tx, user.id, 'password', keptSession);
  await dropLinks(tx, user.id);
  const actor = { kind: 'user', name: user.username } as const;
  const change = { ...describeChange(user, user.id, context.now), actor };
  await passwordChanged.publish(tx, change);
  if (!user.passwordHash) await userJoined.publish(tx, change);
}

/** The address to mail links to, unless it has had its share. `counter` names what is counted. */
export async function admitForgotten(
  context: Context<{ email: string; token?: string }>,
  counter: string,
): Promise<string | undefined> {
  const { db, input, now, request } = context;
  checkOwnSite(context);
  refuse(faultOfField('email', input.email), 'invalid_email');
  await checkFormCaptcha(context, 'forgot_password', input.token);
  const throttle = { key: `forgot-from ${clientAddress(request)}`, limit: 20, minutes: 60 };
  await inPasswordTurn(context, () => spendAttempts(db, [throttle], now));
  const email = tidyField('email', input.email);
  // Past this limit the call still succeeds: refusing would let anyone see it being used.
  const isWithin = await countAttempt(
    db,
    { key: `${counter} ${email}`, limit: 3, minutes: 60 },
    now,
  );
  return isWithin ? email : undefined;
}

async function mailResetLinks({ gateway, db }: Context, email: string): Promise<void> {
  const holders = await db
    .select()
    .from(users)
    .where(and(eq(users.email, email), isNull(users.removedAt)));
  for (const user of holders) {
    // Its delivery is not awaited, as the delay would tell a known address from an unknown one.
    await mailLink(gateway, user, 'reset');
  }
}

export function checkPasswordForLink(given: Record<'password' | 'confirmPassword', string>): void {
  refuse(faultOfLinkPassword(given.password), 'invalid_password');
  refuse(faultOfRepeat(given.password, given.confirmPassword), 'invalid_confirmPassword');
}

export function checkNewPassword(
  given: Record<'newPassword' | 'confirmPassword', string>,
  current: string,
): void {
  refuse(faultOfChangedPassword(given.newPassword, current), 'invalid_newPassword');
  refuse(faultOfRepeat(given.newPassword, given.confirmPassword), 'invalid_confirmPassword');
}

function refuse(fault: string | undefined, code: string): void {
  if (fault) throw invalid(fault, code);
}

function wrongPassword(): Refusal {
  return invalid(PASSWORD_TEXT.notChanged, 'wrong_password');
}

export function spentLink(): Refusal {
  return invalid('El enlace venció o ya se usó. Pedí uno nuevo.', 'spent_link');
}
