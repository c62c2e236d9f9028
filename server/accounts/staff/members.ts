import { and, eq, gt, inArray, isNull, ne, or } from 'drizzle-orm';
import type { ListedMember } from '../../../src/core/contract/operator/staff';
import { SALES } from '../../../src/core/rules/staff';
import type { Db } from '../../platform/database/Database';
import { defineEvent } from '../../platform/events';
import { versionOf } from '../../platform/versions';
import type { Member } from '../caller';
import { pharmacies, sessions, staff, type SessionEnd } from '../tables';

type StaffChange = 'invited' | 'changed' | 'removed' | 'link' | 'password' | 'secondFactor';

export const staffChanged = defineEvent<{ username: string; change: StaffChange }>('staff.changed');

export const IS_ACTIVE = isNull(staff.removedAt);

export function hasUsername(username: string): ReturnType<typeof and> {
  return and(eq(staff.username, username.trim().toLowerCase()), IS_ACTIVE);
}

/** No pharmacy's user name has a space, so the two are never counted together. */
export function throttledName(username: string): string {
  return `staff ${username.trim().toLowerCase()}`;
}

/** A session in which a member impersonates a user gives no access to the console. */
export async function memberOfSession(
  db: Db,
  sessionId: string,
  now: Date,
): Promise<Member | undefined> {
  const [found] = await db
    .select({ member: staff })
    .from(sessions)
    .innerJoin(staff, eq(staff.id, sessions.staffId))
    .where(
      and(
        eq(sessions.id, sessionId),
        isNull(sessions.userId),
        gt(sessions.expiresAt, now),
        IS_ACTIVE,
      ),
    );
  return found?.member;
}

/** Ends a member's sessions, but for one, and their views of customers' portals. */
export async function endSessionsOfMember(
  db: Db,
  { id }: Member,
  endedBy: SessionEnd,
  kept?: string,
): Promise<void> {
  const others = kept ? ne(sessions.id, kept) : undefined;
  await db
    .update(sessions)
    .set({ endedBy, expiresAt: new Date(0) })
    .where(and(eq(sessions.staffId, id), isNull(sessions.endedBy), others));
}

export async function reachOf(db: Db, { role, customers }: Member): Promise<string[] | undefined> {
  if (role !== SALES) return undefined;
  const reached = await db
    .select({ kunnr: pharmacies.kunnr })
    .from(pharmacies)
    .where(or(inArray(pharmacies.kunnr, customers), inArray(pharmacies.parentKunnr, customers)));
  return reached.map(({ kunnr }) => kunnr);
}

export function editableOf({
  name,
  role,
  customers,
}: Member): Pick<Member, 'name' | 'role' | 'customers'> {
  return { name, role, customers };
}

export function hasSecondFactor({ factorStep }: Member): boolean {
  return factorStep !== null;
}

export function toListedMember(member: Member): ListedMember {
  return {
    ...member,
    pending: !member.passwordHash,
    hasSecondFactor: hasSecondFactor(member),
    version: versionOf(editableOf(member)),
  };
}
