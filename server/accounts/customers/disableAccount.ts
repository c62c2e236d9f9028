import { and, eq, ne } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { accountChanged } from '../events';
import { pharmacies } from '../tables';

/** A disabled account can sign in and look, but not order. Its branches are accounts of their own. */
export function setAccountDisabled(
  db: Db,
  kunnr: string,
  disabled: boolean,
  now: Date,
): Promise<void> {
  return db.transaction(async (tx) => {
    const [changed] = await tx
      .update(pharmacies)
      .set({ disabled })
      .where(and(eq(pharmacies.kunnr, kunnr), ne(pharmacies.disabled, disabled)))
      .returning({ disabled: pharmacies.disabled, creditLimit: pharmacies.creditLimit });
    if (changed) await accountChanged.publish(tx, { kunnr, now, data: changed });
  });
}
