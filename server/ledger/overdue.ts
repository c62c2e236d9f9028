/** The block on overdue debt. It is worked out from the open items whenever it is asked for. */
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { pharmacies } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { query } from '../platform/database/sql';
import type { Job } from '../platform/jobs';
import { defineSetting, inSql } from '../platform/settings';
import { dayAt } from '../platform/time';
import { overdueEnded, overdueStarted } from './events';
import { openItems, overdueCustomers } from './tables';

/** Debt overdue by more than this many days blocks a customer. With null, none does. */
export const overdueDays = defineSetting<number | null>('ledger.overdueDays', null);

export interface Overdue {
  /** The days past due that the customer is allowed. */
  days: number;
  /** What is later than that, less unapplied credit, in centavos. Paying it lifts the block. */
  amount: number;
}

/** Each customer's allowed days: its own, its head office's or the general ones. Null if exempt. */
function allowances(matches: SQL): SQL {
  return sql`select pharmacies.kunnr, case
      when pharmacies.is_overdue_exempt then null
      when pharmacies.overdue_days is not null then pharmacies.overdue_days
      when head.is_overdue_exempt then null
      else coalesce(head.overdue_days, ${inSql(overdueDays)}::int) end as days
    from ${pharmacies} left join ${pharmacies} as head on head.kunnr = pharmacies.parent_kunnr
    where ${matches}`;
}

export async function overdueDaysOf(db: Db, kunnr: string): Promise<number | null> {
  const own = allowances(eq(pharmacies.kunnr, kunnr));
  const [row] = await query<{ days: number | null }>(db, own);
  return row?.days ?? null;
}

function selectBlocked(matches: SQL, now: Date): SQL {
  return sql`select kunnr, days, sum(balance)::bigint as amount
    from (${allowances(matches)}) as allowed join ${openItems} using (kunnr)
    where days is not null and (balance < 0 or due_on < ${dayAt(now)}::date - days)
    group by kunnr, days having sum(balance) > 0 order by kunnr`;
}

/** Those of the matching customers that are blocked, by kunnr. */
export async function findOverdue(db: Db, matches: SQL, now: Date): Promise<Map<string, Overdue>> {
  const rows = await query<Overdue & { kunnr: string }>(db, selectBlocked(matches, now));
  return new Map(rows.map(({ kunnr, ...overdue }) => [kunnr, overdue]));
}

/** Absent for a customer that is not blocked. */
export async function overdueOf(db: Db, kunnr: string, now: Date): Promise<Overdue | undefined> {
  const [row] = await repeatedQuery<Overdue>(db, selectBlocked(eq(pharmacies.kunnr, kunnr), now));
  return row && { days: row.days, amount: row.amount };
}

/** `deuda vencida hace más de 15 días` */
export function nameOverdue(days: number): string {
  if (days === 0) return 'deuda vencida';
  return `deuda vencida hace más de ${days} ${days === 1 ? 'día' : 'días'}`;
}

/** Looks at these customers again, or at all, and publishes each block that began or ended. */
export async function noteOverdue(tx: Db, now: Date, kunnrs?: string[]): Promise<void> {
  const found = await findOverdue(tx, kunnrs ? inArray(pharmacies.kunnr, kunnrs) : sql`true`, now);
  const listed = await tx
    .select()
    .from(overdueCustomers)
    .where(kunnrs && inArray(overdueCustomers.kunnr, kunnrs));
  const known = new Set(listed.map(({ kunnr }) => kunnr));
  for (const kunnr of [...new Set([...known, ...found.keys()])].sort()) {
    const overdue = found.get(kunnr);
    if (!overdue) await endBlock(tx, kunnr, now);
    else if (!known.has(kunnr)) await startBlock(tx, kunnr, overdue, now);
  }
}

/** Two transactions may see the same change, and only the one that changes the list publishes it. */
async function startBlock(tx: Db, kunnr: string, data: Overdue, now: Date): Promise<void> {
  const added = await tx
    .insert(overdueCustomers)
    .values({ kunnr })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await overdueStarted.publish(tx, { kunnr, now, data });
}

async function endBlock(tx: Db, kunnr: string, now: Date): Promise<void> {
  const removed = await tx
    .delete(overdueCustomers)
    .where(eq(overdueCustomers.kunnr, kunnr))
    .returning();
  if (removed.length > 0) await overdueEnded.publish(tx, { kunnr, now, data: {} });
}

/** A block can begin at midnight with no event, so this is what tells the pharmacy and the console. */
export const findOverdueCustomers: Job = {
  name: 'overdue customers',
  every: 60_000,
  run: ({ db, now }) => db.transaction((tx) => noteOverdue(tx, now())),
};
