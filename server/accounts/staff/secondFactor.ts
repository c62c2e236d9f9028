/** Codes from an authenticator app (RFC 6238). */
import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { Secret, TOTP } from 'otpauth';
import { encode } from 'uqr';
import type { OutputOf } from '../../../src/core/contract/endpoint';
import type { startSecondFactor } from '../../../src/core/contract/operator/staffIdentity';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { invalid } from '../../platform/Refusal';
import { companyName, defineSetting } from '../../platform/settings';
import type { Member } from '../caller';
import { staff } from '../tables';
import { forgetAttempts, spendAttempts, type Throttle } from '../throttle';
import { hasSecondFactor } from './members';

type Offer = OutputOf<typeof startSecondFactor>;

const WRONG = 'El código no es correcto, o ya se usó. Probá con el próximo que muestre la app.';

export const secondFactorRequired = defineSetting('staff.requiresSecondFactor', false);

export async function mustAddSecondFactor(db: Db, member: Member): Promise<boolean> {
  return !hasSecondFactor(member) && secondFactorRequired.read(db);
}

/** The same secret until a code proves it, so that a reload does not spoil one that was scanned. */
export async function offerSecret(db: Db, { id, username }: Member): Promise<Offer> {
  const isIt = eq(staff.id, id);
  const factorSecret = new Secret().base32;
  await db
    .update(staff)
    .set({ factorSecret })
    .where(and(isIt, isNull(staff.factorSecret)));
  const secret = only(await db.select().from(staff).where(isIt)).factorSecret ?? factorSecret;
  const address = new TOTP({ issuer: await companyName.read(db), label: username, secret });
  return { secret, qr: drawQr(address.toString()) };
}

function drawQr(text: string): Offer['qr'] {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

/** Takes a code once, from this half minute or one beside it. */
export async function spendCode(
  db: Db,
  { id, factorSecret }: Member,
  code: string,
  now: Date,
): Promise<void> {
  const throttles = [codeThrottle(id)];
  await spendAttempts(db, throttles, now);
  const totp = new TOTP({ secret: factorSecret ?? new Secret() });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code.replace(/\D/g, ''), timestamp, window: 1 });
  if (drift === null) throw invalid(WRONG, 'invalid_code');
  const factorStep = totp.counter({ timestamp }) + drift;
  const isNewer = or(isNull(staff.factorStep), lt(staff.factorStep, factorStep));
  const isSameSecret = eq(staff.factorSecret, totp.secret.base32);
  const [taken] = await db
    .update(staff)
    .set({ factorStep })
    .where(and(eq(staff.id, id), isSameSecret, isNewer))
    .returning();
  if (!taken) throw invalid(WRONG, 'invalid_code');
  await forgetAttempts(db, throttles);
}

export async function dropSecondFactor(tx: Db, { id }: Member): Promise<void> {
  await tx.update(staff).set({ factorSecret: null, factorStep: null }).where(eq(staff.id, id));
  await forgetAttempts(tx, [codeThrottle(id)]);
}

/** By member and not by address, as whoever reaches this point already has the password. */
function codeThrottle(id: string): Throttle {
  return { key: `code ${id}`, limit: 5, minutes: 15 };
}
