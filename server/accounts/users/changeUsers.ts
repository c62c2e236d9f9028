/** Adding, changing and removing users. Who may do it is the routes' to check. */
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import type { User } from '../caller';
import { describeChange, emailChanged, userInvited, userRemoved, userUpdated } from '../events';
import { dropLinks } from '../passwordLinks';
import { endSessionsOf } from '../sessions';
import { userPhotos, users } from '../tables';

/** Who does it (null for the operator), and when. */
export interface ChangeAuthor {
  byUserId: string | null;
  now: Date;
}

type NewUser = typeof users.$inferInsert;

/** Resolves to nothing if the user name is taken. */
export async function addUser(
  tx: Db,
  fields: NewUser,
  { byUserId, now }: ChangeAuthor,
): Promise<User | undefined> {
  const [user] = await tx
    .insert(users)
    .values({ ...fields, parentUserId: byUserId })
    .onConflictDoNothing()
    .returning();
  if (user)
    await userInvited.publish(tx, {
      ...describeChange(user, byUserId, now),
      after: auditedOf(user),
    });
  return user;
}

export async function changeUser(
  tx: Db,
  before: User,
  changes: Partial<NewUser>,
  { byUserId, now }: ChangeAuthor,
): Promise<User> {
  const user = only(await tx.update(users).set(changes).where(eq(users.id, before.id)).returning());
  const changed = (field: keyof User): boolean => user[field] !== before[field];
  // Their open pages show the old role and pharmacy, and would be refused call by call.
  if (changed('role') || changed('kunnr') || changed('email'))
    await endSessionsOf(tx, user.id, 'access');
  if (changed('email')) await dropLinks(tx, user.id);
  if (isNewEmail(before, user)) {
    const { id: userId, kunnr, firstname, lastname } = user;
    const data = {
      userId,
      name: `${firstname} ${lastname}`,
      before: before.email ?? '',
      after: user.email ?? '',
    };
    await emailChanged.publish(tx, { kunnr, now, data });
  }
  await userUpdated.publish(tx, {
    ...describeChange(user, byUserId, now),
    before: auditedOf(before),
    after: auditedOf(user),
  });
  return user;
}

/** Nobody is notified when the address of a pending invitation is corrected. */
export function isNewEmail(before: User, after: User): boolean {
  return !!before.passwordHash && !!before.email && before.email !== after.email;
}

export async function dismissUser(
  tx: Db,
  user: User,
  { byUserId, now }: ChangeAuthor,
): Promise<void> {
  await tx.update(users).set({ removedAt: now, passwordHash: null }).where(eq(users.id, user.id));
  await tx.delete(userPhotos).where(eq(userPhotos.userId, user.id));
  await endSessionsOf(tx, user.id, 'removal');
  await dropLinks(tx, user.id);
  await userRemoved.publish(tx, {
    ...describeChange(user, byUserId, now),
    before: auditedOf(user),
  });
}

function auditedOf({ username, kunnr, email, role, passwordExpiresAt }: User): object {
  return { username, kunnr, email, role, passwordExpiresAt: passwordExpiresAt?.toISOString() };
}
