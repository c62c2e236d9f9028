/**
 * Ids commit out of order, so the feed numbers a pharmacy's records itself, when a reader first
 * finds them new or changed. It does so under the pharmacy's lock, which their writers hold too.
 */
import { sql, type SQL } from 'drizzle-orm';
import { lockPharmacy } from '../../accounts/pharmacies';
import { deliveries } from '../../deliveries/tables';
import { invoices } from '../../invoices/tables';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import { returns } from '../../returns/tables';
import { feedEntries } from '../tables';

/** Botica's own credit for a return is in no invoice's row, as an ERP's is. */
const IS_CREDITED_BY_BOTICA = sql`credit_note_number is not null and not exists (
  select from ${invoices} as note
  where note.kunnr = fresh.kunnr and note.return_id = fresh.id and note.entry_id is not null)`;

/** Gives whatever waits the next places, and resolves to the last one. */
export async function numberFeed(db: Db, kunnr: string): Promise<number> {
  const waits = sql`kunnr = ${kunnr} and not is_in_feed`;
  const last = sql`(select coalesce(max(sequence), 0) from ${feedEntries} where kunnr = ${kunnr})`;
  // Most polls find nothing, and should not make the pharmacy's orders wait.
  const isAnyWaiting = sql.join(
    [deliveries, invoices, returns].map(
      (table) => sql`exists (select from ${table} where ${waits})`,
    ),
    sql` or `,
  );
  if (await valueOf<boolean>(db, isAnyWaiting)) {
    await db.transaction(async (tx) => {
      await lockPharmacy(tx, kunnr);
      await tx.execute(numbering(kunnr, waits, last));
    });
  }
  return valueOf<number>(db, last);
}

/** One statement, so that exactly what is marked gets a place. */
function numbering(kunnr: string, waits: SQL, last: SQL): SQL {
  return sql`
    with delivery as (update ${deliveries} set is_in_feed = true where ${waits} returning id, cutoff_at),
      invoice as (update ${invoices} set is_in_feed = true where ${waits} returning id, issued_at),
      request as (update ${returns} set is_in_feed = true where ${waits} returning *)
    insert into ${feedEntries} (kunnr, sequence, kind, record_id)
    select ${kunnr}, ${last} + row_number() over (order by moment, kind, id), kind, id from (
      select 'delivery' as kind, id, cutoff_at as moment from delivery
      union all select 'invoice', id, issued_at from invoice
      union all select 'return', id, decided_at from request as fresh where ${IS_CREDITED_BY_BOTICA}
    ) as waiting
    on conflict (kind, record_id) do update set sequence = excluded.sequence`;
}

async function valueOf<Value>(db: Db, expression: SQL): Promise<Value> {
  return only(await query<{ value: Value }>(db, sql`select ${expression} as value`)).value;
}
