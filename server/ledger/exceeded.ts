/** Keeps the list of customers whose credit is exceeded. Whether one may order is never read from it. */
import { inArray, sql } from 'drizzle-orm';
import { pharmacies } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import type { Job } from '../platform/jobs';
import { creditHolds, exceededCustomers, openItems } from './tables';

/** A customer's debt and holds, for a statement that selects from `pharmacies`. */
export const DEBT =
  sql<number>`(select coalesce(sum(balance), 0) from ${openItems} where kunnr = pharmacies.kunnr)`.mapWith(
    Number,
  );
export const HELD =
  sql<number>`(select coalesce(sum(amount), 0) from ${creditHolds} where kunnr = pharmacies.kunnr)`.mapWith(
    Number,
  );

/** Looks at these customers again, or at all. */
export async function noteExceeded(db: Db, kunnrs?: string[]): Promise<void> {
  await db.execute(sql`
    with seen as (
      select kunnr, ${DEBT} + ${HELD} > credit_limit as is_exceeded from ${pharmacies}
      where ${kunnrs ? inArray(pharmacies.kunnr, kunnrs) : sql`true`}
    ), cleared as (
      delete from ${exceededCustomers} where kunnr in (select kunnr from seen where not is_exceeded)
    )
    insert into ${exceededCustomers} select kunnr from seen where is_exceeded order by kunnr
    on conflict do nothing`);
}

/** Events keep the list current. This fills it after an upgrade, and catches what has no event. */
export const findExceededCustomers: Job = {
  name: 'exceeded customers',
  every: 10 * 60_000,
  run: ({ db }) => noteExceeded(db),
};
