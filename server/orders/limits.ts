import { sql } from 'drizzle-orm';
import type { SpendingLimits } from '../accounts/owners';
import { programKeys } from '../accounts/programKeys/tables';
import { pharmacies, users } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import { only, query } from '../platform/database/sql';
import { formatCentavos } from '../platform/formatCentavos';
import type { Caller } from '../platform/http/route';
import { dayAt, firstOfMonth, momentOf } from '../platform/time';
import { orders } from './tables';

// How much a user or a key may order without an owner's approval.

/** A user or a key. */
export interface Spender extends SpendingLimits {
  id: string;
  kunnr: string;
}

export function spenderOf({ key, user }: Caller): Spender {
  return key ?? user;
}

/**
 * What a monthly limit must count, which no other order changes until the transaction ends. Two at
 * once may be for two branches, which take different locks. Take it before the products' locks.
 */
export async function lockSpending(tx: Db, spender: Spender, now: Date): Promise<number> {
  if (spender.monthLimit === null) return 0;
  for (const table of [users, programKeys]) {
    await tx.execute(sql`select from ${table} where id = ${spender.id} for no key update`);
  }
  return spentInMonth(tx, spender, now);
}

/** Why an order of so many centavos needs approval, if it does. */
export function whyApproval(
  { orderLimit, monthLimit }: SpendingLimits,
  spent: number,
  total: number,
): string | undefined {
  if (orderLimit !== null && total > orderLimit)
    return `Supera el límite de ${formatCentavos(orderLimit)} por pedido.`;
  if (monthLimit === null || total === 0 || spent + total <= monthLimit) return undefined;
  return `Supera el límite de ${formatCentavos(monthLimit)} por mes, del que ya se usaron ${formatCentavos(spent)}.`;
}

/** As `whyApproval`, for an order that is only being considered. It locks nothing. */
export async function whyApprovalNow(
  db: Db,
  caller: Caller,
  total: number,
  now: Date,
): Promise<string | undefined> {
  const spender = spenderOf(caller);
  const spent = spender.monthLimit === null ? 0 : await spentInMonth(db, spender, now);
  return whyApproval(spender, spent, total);
}

/** In any branch, approved orders too. A cancelled or waiting order's total is 0. */
export async function spentInMonth(db: Db, { id, kunnr }: Spender, now: Date): Promise<number> {
  const since = momentOf(firstOfMonth(dayAt(now))).toISOString();
  const statement = sql`
    select coalesce(sum(total), 0)::bigint as spent from ${orders}
    where created_at >= ${since} and coalesce(key_id, user_id) = ${id} and kunnr in (
      select member.kunnr from ${pharmacies} as own join ${pharmacies} as member
        on coalesce(own.parent_kunnr, own.kunnr) in (member.kunnr, member.parent_kunnr)
      where own.kunnr = ${kunnr})`;
  return only(await query<{ spent: number }>(db, statement)).spent;
}
