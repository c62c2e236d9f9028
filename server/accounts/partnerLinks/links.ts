/** Making, using and ending a link. Who may do it is the routes' to check. */
import { and, eq, type SQL } from 'drizzle-orm';
import type { Actor } from '../../platform/actor';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { conflict, forbidden, notFound } from '../../platform/Refusal';
import { later } from '../../platform/time';
import { redeemLinkCode } from '../authorizationCodes';
import type { User } from '../caller';
import { checkNotExpired } from '../passwords';
import { findPharmacy } from '../pharmacies';
import type { Session } from '../sessions';
import { partnerLinks, sessions, users } from '../tables';
import { LINK_SECONDS } from '../tokens';
import { userLinked, userUnlinked } from './events';

/** An account at a partner. */
export interface PartnersUser {
  partnerKey: string;
  partnerUserId: string;
}

export function isLinkOf({ partnerKey, partnerUserId }: PartnersUser): SQL | undefined {
  return and(
    eq(partnerLinks.partnerKey, partnerKey),
    eq(partnerLinks.partnerUserId, partnerUserId),
  );
}

/** A disabled customer's users may still look in the portal, but not through a link. */
export async function checkMayUseLink(db: Db, user: User, now: Date): Promise<void> {
  checkNotExpired(user, now);
  if (!(await findPharmacy(db, user.kunnr)).disabled) return;
  throw forbidden(
    'La cuenta de tu farmacia está inhabilitada. Contactá a tu Ejecutivo de Cuentas.',
    'account_disabled',
  );
}

/**
 * The code proves the user's consent, and the partner's server says whose account it is there. A
 * link is never moved, so a code that was slipped into someone else's page cannot take theirs over.
 */
export async function makeLink(
  tx: Db,
  account: PartnersUser,
  { linkCode, label }: { linkCode: string; label: string | null },
  now: Date,
): Promise<void> {
  const { partnerKey } = account;
  const userId = await redeemLinkCode(tx, linkCode, partnerKey, now);
  const [made] = await tx
    .insert(partnerLinks)
    .values({ ...account, userId, label, createdAt: now, lastUsedAt: now })
    .onConflictDoNothing()
    .returning();
  if (made) {
    const { kunnr, username } = await userOf(tx, userId);
    const actor = { kind: 'user', name: username } as const;
    const data = { partnerKey, userId, username };
    return userLinked.publish(tx, { kunnr, now, actor, data, after: { partner: partnerKey } });
  }
  const isSame = and(isLinkOf(account), eq(partnerLinks.userId, userId));
  if ((await tx.$count(partnerLinks, isSame)) > 0) return;
  throw conflict(
    'Tu cuenta de este sitio ya está vinculada con otro usuario de la droguería.',
    'already_linked',
  );
}

/** Each token has a session of its own, which goes with the link. */
export async function startLinkSession(tx: Db, account: PartnersUser, now: Date): Promise<Session> {
  const [link] = await tx
    .update(partnerLinks)
    .set({ lastUsedAt: now })
    .where(isLinkOf(account))
    .returning();
  if (!link) throw notFound('Tu cuenta todavía no está vinculada con la droguería.', 'not_linked');
  const { id: linkId, userId, partnerKey } = link;
  await checkMayUseLink(tx, await userOf(tx, userId), now);
  const expiresAt = later(now, LINK_SECONDS, 'seconds');
  const session = { linkId, userId, partnerKey, rotatedAt: now, expiresAt };
  return only(await tx.insert(sessions).values(session).returning());
}

export function endLinks(db: Db, which: SQL | undefined, now: Date, actor?: Actor): Promise<void> {
  return db.transaction(async (tx) => {
    for (const { partnerKey, userId } of await tx.delete(partnerLinks).where(which).returning()) {
      const { kunnr, username } = await userOf(tx, userId);
      const data = { partnerKey, userId, username };
      await userUnlinked.publish(tx, { kunnr, now, actor, data, before: { partner: partnerKey } });
    }
  });
}

async function userOf(db: Db, id: string): Promise<User> {
  return only(await db.select().from(users).where(eq(users.id, id)));
}
