import { eq, sql } from 'drizzle-orm';
import type { Pharmacy } from '../accounts/caller';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { insertMany, only } from '../platform/database/sql';
import { creditHolds, openItems } from './tables';

/** In centavos. Whether the account may order is for `standingOf` to say. */
export interface Credit {
  limit: number;
  debt: number;
  held: number;
  /** Negative when the limit is exceeded. */
  free: number;
}

export async function creditOf(db: Db, pharmacy: Pharmacy): Promise<Credit> {
  const { kunnr, creditLimit: limit } = pharmacy;
  const { debt, held } = only(
    await repeatedQuery<{ debt: number; held: number }>(
      db,
      sql`select
        (select coalesce(sum(balance), 0) from ${openItems} where kunnr = ${kunnr})::bigint as debt,
        (select coalesce(sum(amount), 0) from ${creditHolds} where kunnr = ${kunnr})::bigint as held`,
    ),
  );
  return { limit, debt, held, free: limit - debt - held };
}

/** Sets what an order holds of its pharmacy's credit. */
export async function holdCredit(tx: Db, hold: typeof creditHolds.$inferInsert): Promise<void> {
  const { orderId, amount } = hold;
  if (amount === 0)
    return void (await tx.delete(creditHolds).where(eq(creditHolds.orderId, orderId)));
  const orReplace = sql`on conflict (order_id) do update set amount = excluded.amount`;
  await insertMany(tx, creditHolds, [hold], orReplace);
}
