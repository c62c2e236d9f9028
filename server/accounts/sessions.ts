import { and, eq, gt, isNull, lte, ne, or, sql } from 'drizzle-orm';
import type { Permission } from '../../src/core/rules/permissions';
import type { Db } from '../platform/database/Database';
import { preparedQuery } from '../platform/database/prepared';
import { jsonRowReader, only, type JsonRow } from '../platform/database/sql';
import type { Caller } from '../platform/http/route';
import type { Job } from '../platform/jobs';
import { earlier, later, timeBetween } from '../platform/time';
import { permissionsOf } from './owners';
import type { SessionEnd } from './tables';
import {
  attempts,
  authorizationCodes,
  partnerLinks,
  partners,
  passwordLinks,
  pharmacies,
  sessions,
  users,
} from './tables';

export type Session = typeof sessions.$inferSelect;
export type SessionStart = Pick<
  typeof sessions.$inferInsert,
  'userId' | 'staffId' | 'partnerKey' | 'remember' | 'impersonator'
>;

/** Tabs that refresh at once, or a reply that was lost, present the previous token this long. */
const ROTATION_GRACE_SECONDS = 60;

/** A session ends after this long without a refresh. */
function expiryFrom(now: Date, remember?: boolean): Date {
  return remember ? later(now, 30, 'days') : later(now, 12, 'hours');
}

export async function startSession(db: Db, start: SessionStart, now: Date): Promise<Session> {
  const values = { ...start, rotatedAt: now, expiresAt: expiryFrom(now, start.remember) };
  return only(await db.insert(sessions).values(values).returning());
}

/** Moves a session on from the given generation. A token that is older than that ends it. */
export function rotateSession(
  db: Db,
  { sessionId, generation }: { sessionId: string; generation: number },
  now: Date,
): Promise<Session | undefined> {
  return db.transaction(async (tx) => {
    const isIt = and(eq(sessions.id, sessionId), gt(sessions.expiresAt, now));
    const [session] = await tx.select().from(sessions).where(isIt).for('update');
    if (!session) return undefined;
    if (generation === session.generation) {
      const expiresAt = expiryFrom(now, session.remember);
      const next = { generation: generation + 1, rotatedAt: now, expiresAt };
      return only(await tx.update(sessions).set(next).where(isIt).returning());
    }
    if (isJustReplaced(session, generation, now)) return session;
    // Two parties hold this session's tokens, and there is no telling which is the user.
    await endSession(tx, sessionId);
    return undefined;
  });
}

/** The session that a refresh token could renew, left as it is. */
export async function findRenewable(
  db: Db,
  { sessionId, generation }: { sessionId: string; generation: number },
  now: Date,
): Promise<Session | undefined> {
  const isIt = and(eq(sessions.id, sessionId), gt(sessions.expiresAt, now));
  return (await db.select().from(sessions).where(isIt)).find(
    (session) => generation === session.generation || isJustReplaced(session, generation, now),
  );
}

function isJustReplaced(session: Session, generation: number, now: Date): boolean {
  const isRecent = timeBetween(session.rotatedAt, now, 'seconds') <= ROTATION_GRACE_SECONDS;
  return generation === session.generation - 1 && isRecent;
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, sessionId));
}

/**
 * Ends a user's sessions, but for one, and the sign-ins that are on their way to a partner. Their
 * links end too, unless only their access changed: an intruder's link must not outlast the password.
 */
export async function endSessionsOf(
  db: Db,
  userId: string,
  endedBy: SessionEnd,
  kept?: string,
): Promise<void> {
  // In this order, so that a link or a token that is being made is waited for, and then ended.
  await db.delete(authorizationCodes).where(eq(authorizationCodes.userId, userId));
  if (endedBy !== 'access') await db.delete(partnerLinks).where(eq(partnerLinks.userId, userId));
  const others = kept ? ne(sessions.id, kept) : undefined;
  await db
    .update(sessions)
    .set({ endedBy, expiresAt: new Date(0) })
    .where(and(eq(sessions.userId, userId), isNull(sessions.endedBy), others));
}

const CAUSES: Record<SessionEnd, string> = {
  password: 'cambió tu contraseña',
  passwordExpiry: 'venció tu contraseña',
  access: 'cambiaron tu rol, tu sucursal o tu email',
  removal: 'dieron de baja tu usuario',
  signOut: 'saliste de todos los sitios',
  secondFactor: 'cambió tu segundo factor',
};

/** What to tell the holder of a session that cannot be renewed. */
export async function explainEnd(db: Db, sessionId: string): Promise<string> {
  const [session] = await db.select().from(sessions).where(eq(sessions.id, sessionId));
  return session?.endedBy
    ? `Tu sesión terminó porque ${CAUSES[session.endedBy]}.`
    : 'Tu sesión terminó: venció, o se cerró desde otro lugar.';
}

/** A disabled customer's links do not work. For a query that joins a session to its user's pharmacy. */
export const IS_NOT_BARRED = or(isNull(sessions.linkId), eq(pharmacies.disabled, false));

interface CallerRow extends Pick<Caller, 'partnerKey' | 'impersonator'> {
  user: JsonRow;
  pharmacy: JsonRow;
  isLink: boolean;
  ceiling: Permission[] | null;
}

const selectCaller = preparedQuery<CallerRow, { sessionId: string; now: string }>(
  'find_caller',
  { sessionId: 'uuid', now: 'timestamptz' },
  ({ sessionId, now }) => sql`
    select to_json(${users}) as user, to_json(${pharmacies}) as pharmacy,
      ${sessions.partnerKey} as "partnerKey", ${sessions.impersonator},
      ${sessions.linkId} is not null as "isLink", ${partners.permissions} as ceiling
    from ${sessions}
    join ${users} on ${users.id} = ${sessions.userId}
    join ${pharmacies} on ${pharmacies.kunnr} = ${users.kunnr}
    left join ${partners} on ${partners.key} = ${sessions.partnerKey}
    where ${sessions.id} = ${sessionId} and ${sessions.expiresAt} > ${now}
      and ${IS_NOT_BARRED}`,
);

const [toUser, toPharmacy] = [jsonRowReader(users), jsonRowReader(pharmacies)];

/** The caller of an active session, with the permissions that they hold at this moment. */
export async function findCaller(
  db: Db,
  sessionId: string,
  now: Date,
): Promise<Caller | undefined> {
  const [found] = await selectCaller(db, { sessionId, now: now.toISOString() });
  if (!found) return undefined;
  const { partnerKey, impersonator, ceiling, isLink } = found;
  const [user, pharmacy] = [toUser(found.user), toPharmacy(found.pharmacy)];
  // Not in the statement, where it leads the planner to walk the index of current users' names.
  if (user.removedAt) return undefined;
  const sitePermissions = ceiling ? allowedOnSite(ceiling, isLink) : undefined;
  const permissions = permissionsOf(user).filter(
    (held) => !sitePermissions || sitePermissions.includes(held),
  );
  return { user, pharmacy, partnerKey, impersonator, sessionId, permissions, sitePermissions };
}

/** A link is one user's consent. Managing users would let its partner into their colleagues' accounts. */
export function allowedOnSite(ofPartner: readonly Permission[], isLink: boolean): Permission[] {
  return ofPartner.filter((allowed) => !isLink || !allowed.startsWith('usuarios:'));
}

export const forgetExpiredSessions: Job = {
  name: 'expired sessions',
  every: 60 * 60_000,
  async run({ db, now }) {
    const longAgo = earlier(now(), 30, 'days');
    const isExplained = or(isNull(sessions.endedBy), lte(sessions.rotatedAt, longAgo));
    await db.delete(sessions).where(and(lte(sessions.expiresAt, now()), isExplained));
    for (const table of [authorizationCodes, passwordLinks, attempts]) {
      await db.delete(table).where(lte(table.expiresAt, now()));
    }
  },
};
