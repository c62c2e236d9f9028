/** The mailed links with which a user sets a first password, or replaces a forgotten one. */
import { and, eq, gt } from 'drizzle-orm';
import { portalAddress } from '../platform/config';
import type { Db } from '../platform/database/Database';
import type { Gateway } from '../platform/Gateway';
import { digest, randomSecret } from '../platform/secrets';
import { companyName } from '../platform/settings';
import { later } from '../platform/time';
import type { User } from './caller';
import { linkMail, type LinkKind } from './mail/linkMail';
import type { Mail } from './mail/sendMail';
import { owedMails } from './mail/tables';
import { findPharmacy } from './pharmacies';
import { passwordLinks } from './tables';

export const LINK_KINDS: Record<LinkKind, { path: string; hours: number }> = {
  invitation: { path: '/login/new-pass', hours: 7 * 24 },
  reset: { path: '/login/reset-pass', hours: 1 },
};

interface Holder {
  userId?: string;
  staffId?: string;
  username: string;
  /** The page that the link opens. */
  path: string;
}

/** Earlier links stay good until one is used, as mails can arrive out of order. */
export async function storeLink(
  tx: Db,
  { config, now }: Gateway,
  kind: LinkKind,
  { username, path, ...owner }: Holder,
): Promise<string> {
  const token = randomSecret();
  const expiresAt = later(now(), LINK_KINDS[kind].hours, 'hours');
  await tx.insert(passwordLinks).values({ tokenDigest: digest(token), ...owner, expiresAt });
  // A fragment never leaves the browser, so no proxy logs the token.
  const fragment = new URLSearchParams({ token, user: username });
  return `${portalAddress(config)}${path}#${fragment}`;
}

/** Makes a user's link and its mail. */
export async function issueLink(
  tx: Db,
  gateway: Gateway,
  user: User,
  kind: LinkKind,
): Promise<{ link: string; mail: Mail }> {
  const holder = { userId: user.id, username: user.username, path: LINK_KINDS[kind].path };
  const link = await storeLink(tx, gateway, kind, holder);
  const company = await companyName.read(tx);
  const pharmacy = (await findPharmacy(tx, user.kunnr)).name;
  return { link, mail: linkMail(kind, { user, company, pharmacy, link }) };
}

/** Whose link this is, if it is still good. */
export async function holderOfLink(db: Db, token: string, now: Date): Promise<string | undefined> {
  const [link] = await db
    .select()
    .from(passwordLinks)
    .where(and(eq(passwordLinks.tokenDigest, digest(token)), gt(passwordLinks.expiresAt, now)));
  return link?.userId ?? undefined;
}

/** Those that were mailed, and any that is still to be. */
export async function dropLinks(tx: Db, userId: string): Promise<void> {
  await tx.delete(owedMails).where(eq(owedMails.userId, userId));
  await tx.delete(passwordLinks).where(eq(passwordLinks.userId, userId));
}
