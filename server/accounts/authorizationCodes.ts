import { eq } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { digest, randomSecret, sameSecret } from '../platform/secrets';
import type { SessionStart } from './sessions';
import { authorizationCodes } from './tables';

/** Long enough for a partner's page to load again after a redirect. */
const LIFETIME = 2 * 60_000;

type Grant = Omit<typeof authorizationCodes.$inferInsert, 'codeDigest' | 'expiresAt'>;

export async function issueCode(db: Db, grant: Grant, now: Date): Promise<string> {
  const code = randomSecret();
  const expiresAt = new Date(now.getTime() + LIFETIME);
  await db.insert(authorizationCodes).values({ ...grant, codeDigest: digest(code), expiresAt });
  return code;
}

/** A code is spent by any attempt, and serves only the page that asked for it. */
export async function redeemCode(
  db: Db,
  { code = '', verifier = '', origin }: { code?: string; verifier?: string; origin?: string },
  now: Date,
): Promise<SessionStart> {
  const [grant] = await db
    .delete(authorizationCodes)
    .where(eq(authorizationCodes.codeDigest, digest(code)))
    .returning();
  if (
    !grant ||
    grant.expiresAt <= now ||
    !sameSecret(digest(verifier), grant.challenge) ||
    (origin && origin !== grant.origin)
  ) {
    throw invalid('El ingreso venció. Intentá de nuevo.', 'invalid_grant');
  }
  return { userId: grant.userId, partnerKey: grant.partnerKey, remember: grant.remember };
}
