import { eq, sql, type SQL } from 'drizzle-orm';
import { pharmacies } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import { query } from '../platform/database/sql';
import { paymentDays } from './settings';

/** Looks up a customer's days to pay: its own, its head office's, or else the general ones. */
export async function paymentDaysReader(
  db: Db,
  matches: SQL = sql`true`,
): Promise<(kunnr: string) => number> {
  const general = await paymentDays.read(db);
  const rows = await query<{ kunnr: string; days: number | null }>(
    db,
    sql`select pharmacies.kunnr, coalesce(pharmacies.payment_days, head.payment_days) as days
      from ${pharmacies} left join ${pharmacies} as head on head.kunnr = pharmacies.parent_kunnr
      where ${matches}`,
  );
  const agreed = new Map(rows.map(({ kunnr, days }) => [kunnr, days]));
  return (kunnr) => agreed.get(kunnr) ?? general;
}

export async function paymentDaysOf(db: Db, kunnr: string): Promise<number> {
  return (await paymentDaysReader(db, eq(pharmacies.kunnr, kunnr)))(kunnr);
}
