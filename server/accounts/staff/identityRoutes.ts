/** Signing in to the console, under the same password, throttle and session rules as the portal. */
import { and, eq } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  changeStaffPassword,
  confirmSecondFactor,
  forgotStaffPassword,
  getConsoleSite,
  getMe,
  renewStaffToken,
  setStaffPassword,
  signInAsStaff,
  startSecondFactor,
  type StaffTokens,
} from '../../../src/core/contract/operator/staffIdentity';
import { PASSWORD_TEXT } from '../../../src/core/rules/passwords';
import type { Db } from '../../platform/database/Database';
import { route, type Context, type OperatorContext, type Route } from '../../platform/http/route';
import { conflict, forbidden, invalid } from '../../platform/Refusal';
import { companyName } from '../../platform/settings';
import type { Member } from '../caller';
import { checkFormCaptcha } from '../captcha';
import { hashPassword } from '../hashing';
import {
  admitForgotten,
  checkNewPassword,
  checkPasswordForLink,
  spentLink,
} from '../passwordRoutes';
import { checkNotExpired, checkPassword, expiryOfPassword } from '../passwords';
import { explainEnd, rotateSession, startSession } from '../sessions';
import { staff } from '../tables';
import { unlockName } from '../throttle';
import { readRefreshToken, signTokens } from '../tokens';
import { inPasswordTurn } from '../turns';
import { checkConsoleSite } from './admitOperator';
import { dropLinksOfMember, mailLinkToMember, memberOfLink } from './links';
import {
  endSessionsOfMember,
  hasSecondFactor,
  IS_ACTIVE,
  hasUsername,
  memberOfSession,
  staffChanged,
  throttledName,
  toListedMember,
} from './members';
import { mustAddSecondFactor, offerSecret, spendCode } from './secondFactor';

type Attempt = Context<InputOf<typeof signInAsStaff>>;

export const staffIdentityRoutes: Route[] = [
  route(getConsoleSite, async (context) => {
    checkConsoleSite(context);
    return { companyName: await companyName.read(context.db) };
  }),

  route(signInAsStaff, async (context) => {
    const member = await proveByPassword(context);
    checkNotExpired(member, context.now);
    await proveByCode(context, member);
    return openSession(context, member);
  }),

  route(renewStaffToken, async (context) => {
    const { gateway, db, input, now } = context;
    checkConsoleSite(context);
    const token = readRefreshToken(gateway, input.refresh_token);
    if (!token) throw invalid('Tu sesión terminó. Ingresá de nuevo.', 'invalid_grant');
    const member = await memberOfSession(db, token.sessionId, now);
    const session = member && (await rotateSession(db, token, now));
    if (!session) throw invalid(await explainEnd(db, token.sessionId), 'invalid_grant');
    checkNotExpired(member, now);
    return signTokens(gateway, session, member.id);
  }),

  route(changeStaffPassword, async (context) => {
    const { password, newPassword } = context.input;
    checkNewPassword(context.input, password);
    const member = await proveByPassword(context);
    await proveByCode(context, member);
    const passwordHash = await hashPassword(newPassword);
    await context.db.transaction((tx) => storePassword(tx, context, member, passwordHash));
    return openSession(context, member);
  }),

  route(forgotStaffPassword, async (context) => {
    const email = await admitForgotten(context, 'forgot staff');
    if (!email) return {};
    const holders = await context.db
      .select()
      .from(staff)
      .where(and(eq(staff.email, email), IS_ACTIVE));
    // Its delivery is not awaited, as the delay would tell a known address from an unknown one.
    for (const member of holders) await mailLinkToMember(context.gateway, member);
    return {};
  }),

  route(setStaffPassword, (context) => {
    const { db, input, now } = context;
    checkConsoleSite(context);
    checkPasswordForLink(input);
    return inPasswordTurn(context, async () => {
      if (!(await memberOfLink(db, input.link, now))) throw spentLink();
      const passwordHash = await hashPassword(input.password);
      return db.transaction(async (tx) => {
        const member = await memberOfLink(tx, input.link, now);
        if (!member) throw spentLink();
        await storePassword(tx, context, member, passwordHash);
        return member;
      });
    });
  }),

  route(getMe, async (context) => {
    const member = memberOf(context);
    return {
      ...toListedMember(member),
      companyName: await companyName.read(context.db),
      mustAddSecondFactor: await mustAddSecondFactor(context.db, member),
    };
  }),

  route(startSecondFactor, (context) => {
    const member = memberOf(context);
    if (hasSecondFactor(member)) throw conflict('Ya tenés un segundo factor.', 'has_second_factor');
    return offerSecret(context.db, member);
  }),

  route(confirmSecondFactor, async (context) => {
    const { db, input, now, operator } = context;
    const member = memberOf(context);
    if (hasSecondFactor(member)) return {};
    await spendCode(db, member, input.code, now);
    await db.transaction(async (tx) => {
      await endSessionsOfMember(tx, member, 'secondFactor', operator.sessionId);
      const data = { username: member.username, change: 'secondFactor' } as const;
      const [before, after] = [{ hasSecondFactor: false }, { hasSecondFactor: true }];
      await staffChanged.publish(tx, { kunnr: null, now, data, before, after });
    });
    return {};
  }),
];

function memberOf({ operator }: OperatorContext): Member {
  if (!operator.member)
    throw forbidden('This call is for a member of staff, not for a key.', 'staff_only');
  return operator.member;
}

async function proveByPassword(context: Attempt): Promise<Member> {
  const { username, password, token } = context.input;
  checkConsoleSite(context);
  await checkFormCaptcha(context, 'login', token);
  const find = async (): Promise<Member | undefined> =>
    (await context.db.select().from(staff).where(hasUsername(username)))[0];
  const member = await checkPassword(context, { name: throttledName(username), password }, find);
  if (!member) throw invalid(PASSWORD_TEXT.wrong, 'invalid_grant');
  return member;
}

async function proveByCode({ db, input: { code }, now }: Attempt, member: Member): Promise<void> {
  if (!hasSecondFactor(member)) return;
  if (!code) throw invalid('Escribí el código de tu app de autenticación.', 'code_required');
  await spendCode(db, member, code, now);
}

async function openSession({ gateway, db, now }: Context, { id }: Member): Promise<StaffTokens> {
  return signTokens(gateway, await startSession(db, { staffId: id }, now), id);
}

/** It also ends the sessions and mailed links from before the change. */
async function storePassword(
  tx: Db,
  context: Context,
  member: Member,
  passwordHash: string,
): Promise<void> {
  const { id, username } = member;
  const passwordExpiresAt = expiryOfPassword(context);
  await tx.update(staff).set({ passwordHash, passwordExpiresAt }).where(eq(staff.id, id));
  await endSessionsOfMember(tx, member, 'password');
  await dropLinksOfMember(tx, member);
  await unlockName(tx, throttledName(username));
  await staffChanged.publish(tx, {
    kunnr: null,
    now: context.now,
    data: { username, change: 'password' },
    actor: { kind: 'staff', name: username },
  });
}
