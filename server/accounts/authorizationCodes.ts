import { eq } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { invalid, type Refusal } from '../platform/Refusal';
import { digest, randomSecret, sameSecret } from '../platform/secrets';
import { later } from '../platform/time';
import type { SessionStart } from './sessions';
import { authorizationCodes } from './tables';

/** Long enough for a partner's page to load again after a redirect. */
const LIFETIME_MINUTES = 2;

type Grant = Omit<typeof authorizationCodes.$inferInsert, 'codeDigest' | 'expiresAt'>;

export async function issueCode(db: Db, grant: Grant, now: Date): Promise<string> {
  const code = randomSecret();
  const expiresAt = later(now, LIFETIME_MINUTES, 'minutes');
  await db.insert(authorizationCodes).values({ ...grant, codeDigest: digest(code), expiresAt });
  return code;
}

/** A sign-in's code serves only the page that asked for it. */
export async function redeemCode(
  db: Db,
  { code, verifier, origin }: { code?: string; verifier?: string; origin?: string },
  now: Date,
): Promise<SessionStart> {
  const grant = await spendCode(db, { code, verifier }, now);
  if (grant.isForLink || (origin && origin !== grant.origin)) throw staleCode();
  return { userId: grant.userId, partnerKey: grant.partnerKey, remember: grant.remember };
}

/** The id of the user who agreed to a link. A link code is a code and its verifier, with a dot. */
export async function redeemLinkCode(
  db: Db,
  linkCode: string,
  partnerKey: string,
  now: Date,
): Promise<string> {
  const [code] = linkCode.split('.');
  const grant = await spendCode(db, { code, verifier: linkCode.replace(/^[^.]*\./, '') }, now);
  if (!grant.isForLink || grant.partnerKey !== partnerKey) throw staleCode();
  return grant.userId;
}

async function spendCode(
  db: Db,
  { code = '', verifier = '' }: { code?: string; verifier?: string },
  now: Date,
): Promise<typeof authorizationCodes.$inferSelect> {
  const [grant] = await db
    .delete(authorizationCodes)
    .where(eq(authorizationCodes.codeDigest, digest(code)))
    .returning();
  if (grant && grant.expiresAt > now && sameSecret(digest(verifier), grant.challenge)) return grant;
  throw staleCode();
}

function staleCode(): Refusal {
  return invalid('El ingreso venció. Intentá de nuevo.', 'invalid_grant');
}
