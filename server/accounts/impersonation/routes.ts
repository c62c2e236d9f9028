import { and, eq, exists, isNull, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  createPartnerSecret,
  findCustomers,
  impersonate,
  revokePartnerSecret,
} from '../../../src/core/contract/operator/impersonation';
import { only, pageWindow } from '../../platform/database/sql';
import { defineEvent } from '../../platform/events';
import { route, type Context, type Route } from '../../platform/http/route';
import { hasWords } from '../../platform/listFilters';
import { invalid, notFound } from '../../platform/Refusal';
import { randomSecret } from '../../platform/secrets';
import { findPharmacy } from '../pharmacies';
import type { Session } from '../sessions';
import { pharmacies, sessions, users } from '../tables';
import { issueTokens, TOKEN_TYPE } from '../tokens';
import { checkPartnerSecret, setPartnerSecret } from './secrets';

/** As long as the access token, as there is no refresh token to go with it. */
const SESSION_LENGTH = 60 * 60_000;

const impersonationStarted = defineEvent<{ partnerKey: string; staff: string }>(
  'impersonation.started',
);

export const impersonationRoutes: Route[] = [
  route(impersonate, async (context) => {
    await checkPartnerSecret(context);
    const { access_token, expires_in } = await issueTokens(
      context.gateway,
      await startImpersonation(context),
    );
    return { access_token, token_type: TOKEN_TYPE, expires_in };
  }),

  route(findCustomers, async (context) => {
    await checkPartnerSecret(context);
    const { db, input } = context;
    const { limit, offset } = pageWindow(input.pageSetting);
    const matches = and(
      exists(db.select().from(users).where(isOwnerOf(pharmacies.kunnr))),
      hasWords(input.searchText, pharmacies.kunnr, pharmacies.name),
    );
    return {
      rowList: await db
        .select()
        .from(pharmacies)
        .where(matches)
        .orderBy(pharmacies.kunnr)
        .limit(limit)
        .offset(offset),
      totalRows: await db.$count(pharmacies, matches),
    };
  }),

  route(createPartnerSecret, async ({ db, input: { partner }, now }) => {
    const secret = `botica_partner_${randomSecret()}`;
    await setPartnerSecret(db, partner, secret, now);
    return { partner, secret };
  }),

  route(revokePartnerSecret, async ({ db, input: { partner }, now }) => {
    await setPartnerSecret(db, partner, null, now);
    return { partner };
  }),
];

function isOwnerOf(kunnr: string | SQLWrapper): SQL | undefined {
  return and(eq(users.kunnr, kunnr), eq(users.role, 'Titular'), isNull(users.removedAt));
}

/** Staff see what the pharmacy's owner sees, as far as the partner may. */
async function startImpersonation({
  db,
  input,
  now,
}: Context<InputOf<typeof impersonate>>): Promise<Session> {
  const [partnerKey, staff] = [input.partner, input.staff.trim()];
  if (!staff) throw invalid('Say who is looking, in "staff".');
  const { kunnr, parentKunnr } = await findPharmacy(db, input.kunnr);
  const [owner] = await db
    .select()
    .from(users)
    .where(isOwnerOf(kunnr))
    .orderBy(users.username)
    .limit(1);
  if (!owner) {
    const advice = parentKunnr ? `It is a branch: ask for ${parentKunnr}.` : 'Invite one first.';
    throw notFound(`Customer ${kunnr} has no owner to look as. ${advice}`, 'no_owner');
  }
  return db.transaction(async (tx) => {
    const actor = { kind: 'staff', name: staff } as const;
    await impersonationStarted.publish(tx, { kunnr, now, actor, data: { partnerKey, staff } });
    const expiresAt = new Date(now.getTime() + SESSION_LENGTH);
    const session = {
      userId: owner.id,
      partnerKey,
      impersonator: staff,
      rotatedAt: now,
      expiresAt,
    };
    return only(await tx.insert(sessions).values(session).returning());
  });
}
