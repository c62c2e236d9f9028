/** The mailed links with which a member of staff sets a password. */
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import type { Gateway } from '../../platform/Gateway';
import { digest } from '../../platform/secrets';
import { companyName } from '../../platform/settings';
import type { Member } from '../caller';
import { linkMail } from '../mail/linkMail';
import { sendMail, type MailOutcome } from '../mail/sendMail';
import { storeLink } from '../passwordLinks';
import { passwordLinks, staff } from '../tables';
import { IS_ACTIVE } from './members';

/** `delivery` never rejects, so it need not be awaited. */
export async function mailLinkToMember(
  gateway: Gateway,
  member: Member,
): Promise<{ link: string; delivery: Promise<MailOutcome> }> {
  const { db } = gateway;
  const kind = member.passwordHash ? 'reset' : 'invitation';
  const holder = { staffId: member.id, username: member.username, path: '/console/password' };
  const link = await storeLink(db, gateway, kind, holder);
  const user = { ...member, firstname: member.name };
  const mail = linkMail(kind, { user, company: await companyName.read(db), link });
  return { link, delivery: sendMail(gateway, mail) };
}

/** Whose link this is, if it is still good. In a transaction, it locks them. */
export async function memberOfLink(db: Db, token: string, now: Date): Promise<Member | undefined> {
  const [found] = await db
    .select({ member: staff })
    .from(passwordLinks)
    .innerJoin(staff, eq(staff.id, passwordLinks.staffId))
    .where(
      and(
        eq(passwordLinks.tokenDigest, digest(token)),
        gt(passwordLinks.expiresAt, now),
        IS_ACTIVE,
      ),
    )
    .for('update');
  return found?.member;
}

export async function dropLinksOfMember(tx: Db, { id }: Member): Promise<void> {
  await tx.delete(passwordLinks).where(eq(passwordLinks.staffId, id));
}
