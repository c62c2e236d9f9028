import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { createLinkSecret, revokeLinkSecret } from '../../../src/core/contract/operator/partners';
import {
  endPartnerLink,
  listPartnerLinks,
  requestLinkToken,
  unlinkUser,
} from '../../../src/core/contract/partnerLinks';
import { route, type Context, type Route, type UserContext } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { invalid } from '../../platform/Refusal';
import { randomSecret } from '../../platform/secrets';
import { checkOwnSite } from '../origins';
import { isOwner } from '../owners';
import { checkPartnerSecret } from '../partners/checkPartnerSecret';
import { isTheirs } from '../pharmacies';
import { linkSecrets, partnerLinks, partners, users } from '../tables';
import { issueTokens, TOKEN_TYPE } from '../tokens';
import { endLinks, isLinkOf, makeLink, startLinkSession, type PartnersUser } from './links';
import { setLinkSecret } from './setLinkSecret';

/** What a server sends when it has put nobody's id in a template. All its visitors would share it. */
const NOBODY = ['', 'undefined', 'null', '[object Object]'];

export const partnerLinkRoutes: Route[] = [
  route(requestLinkToken, async (context) => {
    const { gateway, db, input, now } = context;
    const account = await accountNamed(context);
    const { linkCode } = input;
    const session = await db.transaction(async (tx) => {
      if (linkCode) await makeLink(tx, account, { linkCode, label: input.label || null }, now);
      return startLinkSession(tx, account, now);
    });
    const { access_token, expires_in } = await issueTokens(gateway, session);
    return { access_token, token_type: TOKEN_TYPE, expires_in };
  }),

  route(unlinkUser, async (context) => {
    const account = await accountNamed(context);
    const actor = { kind: 'partner', name: account.partnerKey } as const;
    await endLinks(context.db, isLinkOf(account), context.now, actor);
    return {};
  }),

  route(listPartnerLinks, async (context) => {
    const found = await context.db
      .select({ link: partnerLinks, user: users, partnerName: partners.name })
      .from(partnerLinks)
      .innerJoin(users, eq(users.id, partnerLinks.userId))
      .innerJoin(partners, eq(partners.key, partnerLinks.partnerKey))
      .where(isManagedBy(context))
      .orderBy(desc(partnerLinks.createdAt));
    const rowList = found.map(({ link, user, partnerName }) => ({
      id: link.id,
      partnerName,
      account: link.label ?? link.partnerUserId,
      userName: `${user.firstname} ${user.lastname}`,
      isOwn: user.id === context.caller.user.id,
      createdAt: link.createdAt.toISOString(),
      lastUsedAt: link.lastUsedAt.toISOString(),
    }));
    return wholeList(rowList);
  }),

  route(endPartnerLink, async (context) => {
    const isIt = sql`${partnerLinks.id}::text = ${context.input.id}`;
    await endLinks(context.db, and(isIt, isManagedBy(context)), context.now);
    return {};
  }),

  route(createLinkSecret, async ({ db, input: { partner }, now }) => {
    const secret = `botica_link_${randomSecret()}`;
    await setLinkSecret(db, partner, secret, now);
    return { partner, secret };
  }),

  route(revokeLinkSecret, async ({ db, input: { partner }, now }) => {
    await setLinkSecret(db, partner, null, now);
    return { partner };
  }),
];

/** Only a server that holds the link secret is believed about who is signed in to its site. */
async function accountNamed(
  context: Context<{ partner: string; secret: string; user: string }>,
): Promise<PartnersUser> {
  await checkPartnerSecret(context, linkSecrets);
  const { partner, user } = context.input;
  if (NOBODY.includes(user.trim())) {
    throw invalid(`"user" must be your own id of the signed-in user, not "${user}".`);
  }
  return { partnerKey: partner, partnerUserId: user };
}

/** One partner's page must not learn of the user's other sites, so this is for the portal alone. */
function isManagedBy(context: UserContext): SQL {
  checkOwnSite(context);
  const { db, caller } = context;
  if (!isOwner(caller.user)) return eq(partnerLinks.userId, caller.user.id);
  const colleagues = db.select({ id: users.id }).from(users).where(isTheirs(users.kunnr, caller));
  return inArray(partnerLinks.userId, colleagues);
}
