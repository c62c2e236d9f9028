import { and, eq, exists, isNull, type SQL, type SQLWrapper } from 'drizzle-orm';
import { viewAsCustomer } from '../../../src/core/contract/operator/customers';
import {
  createPartnerSecret,
  findCustomers,
  impersonate,
  revokePartnerSecret,
} from '../../../src/core/contract/operator/impersonation';
import { currentActor } from '../../platform/actor';
import { only, pageWindow } from '../../platform/database/sql';
import { defineEvent } from '../../platform/events';
import { route, type Context, type Route } from '../../platform/http/route';
import { hasWords } from '../../platform/listFilters';
import { invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { randomSecret } from '../../platform/secrets';
import { later } from '../../platform/time';
import type { Pharmacy } from '../caller';
import { checkPartnerSecret } from '../partners/checkPartnerSecret';
import { findPharmacy } from '../pharmacies';
import type { Session } from '../sessions';
import { checkReach } from '../staff/reach';
import { pharmacies, sessions, users } from '../tables';
import { issueTokens, TOKEN_TYPE } from '../tokens';
import { setPartnerSecret } from './secrets';
import { partnerSecrets } from './tables';

/** As long as the access token, as there is no refresh token to go with it. */
const SESSION_HOURS = 1;

const impersonationStarted = defineEvent<{ partnerKey: string | null; staff: string }>(
  'impersonation.started',
);

export const impersonationRoutes: Route[] = [
  route(impersonate, async (context) => {
    await checkPartnerSecret(context, partnerSecrets);
    const { gateway, db, input } = context;
    const impersonator = { name: input.staff.trim(), partnerKey: input.partner, staffId: null };
    if (!impersonator.name) throw invalid('Say who is looking, in "staff".');
    const session = await startImpersonation(
      context,
      await findPharmacy(db, input.kunnr),
      impersonator,
    );
    const { access_token, expires_in } = await issueTokens(gateway, session);
    return { access_token, token_type: TOKEN_TYPE, expires_in };
  }),

  route(viewAsCustomer, async (context) => {
    const { gateway, db, input, operator } = context;
    const { kunnr, parentKunnr } = await findPharmacy(db, input.kunnr);
    // A branch is seen from its pharmacy, whose owner also sees the other branches.
    const head = await findPharmacy(db, parentKunnr ?? kunnr);
    checkReach(operator, head.kunnr);
    const impersonator = {
      name: currentActor().name,
      partnerKey: null,
      staffId: operator.member?.id ?? null,
    };
    return issueTokens(gateway, await startImpersonation(context, head, impersonator));
  }),

  route(findCustomers, async (context) => {
    await checkPartnerSecret(context, partnerSecrets);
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

type Impersonator = Pick<Session, 'partnerKey' | 'staffId'> & { name: string };

/** Staff see what the pharmacy's owner sees, as far as the partner, if any, may. */
async function startImpersonation(
  { db, now }: Context,
  { kunnr, parentKunnr }: Pharmacy,
  { name, partnerKey, staffId }: Impersonator,
): Promise<Session> {
  const [owner] = await db
    .select()
    .from(users)
    .where(isOwnerOf(kunnr))
    .orderBy(users.username)
    .limit(1);
  if (!owner) {
    const advice = parentKunnr ? `It is a branch: ask for ${parentKunnr}.` : 'Invite one first.';
    throw notFound(
      say(
        `Customer ${kunnr} has no owner to look as. ${advice}`,
        'Este cliente todavía no tiene un usuario Titular. Invitá uno primero.',
      ),
      'no_owner',
    );
  }
  return db.transaction(async (tx) => {
    const actor = { kind: 'staff', name } as const;
    await impersonationStarted.publish(tx, {
      kunnr,
      now,
      actor,
      data: { partnerKey, staff: name },
    });
    const expiresAt = later(now, SESSION_HOURS, 'hours');
    const session = {
      userId: owner.id,
      partnerKey,
      staffId,
      impersonator: name,
      rotatedAt: now,
      expiresAt,
    };
    return only(await tx.insert(sessions).values(session).returning());
  });
}
