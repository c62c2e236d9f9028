import { eq, or } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { Pharmacy } from '../platform/http/route';
import { pharmacies } from './tables';

/**
 * Makes this pharmacy's other writes wait for the transaction, and returns it as it now stands.
 * Whatever changes a cart, credit or ledger takes this lock first, and product locks after.
 */
export async function lockPharmacy(tx: Db, kunnr: string): Promise<Pharmacy> {
  return only(
    await tx.select().from(pharmacies).where(eq(pharmacies.kunnr, kunnr)).for('no key update'),
  );
}

/** A pharmacy and its branches: every kunnr that its users may name. */
export function withBranches(db: Db, kunnr: string): Promise<Pharmacy[]> {
  return db
    .select()
    .from(pharmacies)
    .where(or(eq(pharmacies.kunnr, kunnr), eq(pharmacies.parentKunnr, kunnr)))
    .orderBy(pharmacies.kunnr);
}
