import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { json, query, recordset } from '../platform/database/sql';
import { dayIn } from '../platform/listFilters';
import { groupBy } from '../platform/sums';
import { allocate, type Allocation } from './allocate';
import { applications, ledgerEntries, openItems } from './tables';

interface OpenItem {
  id: number;
  kunnr: string;
  balance: number;
}

/** Applies these pharmacies' open credits to their open debits, so that only one kind is left. */
export async function settle(
  tx: Db,
  kunnrs: readonly string[],
  wanted: readonly Allocation[],
): Promise<void> {
  const items = await query<OpenItem>(
    tx,
    sql`select entry_id as id, kunnr, balance from ${openItems}
      where kunnr = any(array(
        select kunnr from ${openItems}
        where balance < 0 and kunnr = any(array(select jsonb_array_elements_text(${json(kunnrs)})))))
      order by kunnr, due_on, entry_id for update`,
  );
  const byPharmacy = groupBy(items, ({ kunnr }) => kunnr);
  const made = [...byPharmacy.values()].flatMap((own) => {
    const side = (sign: number): { id: number; amount: number }[] =>
      own.map(({ id, balance }) => ({ id, amount: sign * balance })).filter((it) => it.amount > 0);
    return allocate(side(-1), side(1), wanted);
  });
  if (made.length > 0) await record(tx, made);
}

async function record(tx: Db, made: readonly Allocation[]): Promise<void> {
  const given = recordset(made, 'made', '"creditId" bigint, "debitId" bigint, amount bigint');
  await tx.execute(sql`
    with made as (select * from ${given}),
    applied as (
      insert into ${applications} (credit_id, debit_id, kunnr, amount, applied_at)
      select credit.id, debit.id, credit.kunnr, made.amount, greatest(credit.posted_at, debit.posted_at)
      from made
      join ${ledgerEntries} credit on credit.id = "creditId"
      join ${ledgerEntries} debit on debit.id = "debitId"),
    changes as (
      select id, sum(amount) as change
      from (select "creditId" as id, amount from made union all select "debitId", -amount from made) sides
      group by id),
    closed as (delete from ${openItems} using changes where entry_id = id and balance + change = 0)
    update ${openItems} set balance = balance + change
    from changes where entry_id = id and balance + change <> 0`);
}

/** Takes a credit back from what it paid. Those are open again, with their own due days. */
export async function unapply(tx: Db, creditId: number): Promise<void> {
  await tx.execute(sql`
    with undone as (delete from ${applications} where credit_id = ${creditId} returning *)
    insert into ${openItems} (entry_id, kunnr, balance, due_on)
    select id, kunnr, sum(change), coalesce(due_on, ${dayIn(sql`posted_at`)})
    from (select debit_id as id, amount as change from undone
          union all select credit_id, -amount from undone) as sides
    join ${ledgerEntries} using (id) group by id, kunnr, due_on, posted_at
    on conflict (entry_id) do update set balance = open_items.balance + excluded.balance`);
}
