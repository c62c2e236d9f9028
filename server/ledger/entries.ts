import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { query, recordset } from '../platform/database/sql';
import { dayAt } from '../platform/time';
import { settle } from './settle';
import { ledgerEntries, openItems } from './tables';

export type NewEntry = Omit<typeof ledgerEntries.$inferInsert, 'id'> & {
  /** For a credit: the entries that it pays first. What is left goes to those due soonest. */
  pays?: readonly { debitId: number; amount: number }[];
};

const COLUMNS = `kunnr text, kind text, "documentNumber" text, account text, amount bigint,
  "postedAt" timestamptz, "dueOn" date, "postedOn" date`;

/**
 * The only way into the ledger. Posting a document twice fails the transaction. Lock each pharmacy
 * first.
 */
export async function postEntries(tx: Db, entries: readonly NewEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map((entry) => ({ ...entry, postedOn: dayAt(entry.postedAt) }));
  const posted = await query<{ id: number; document: string }>(
    tx,
    sql`with given as (select * from ${recordset(rows, 'given', COLUMNS)}),
      posted as (
        insert into ${ledgerEntries} (kunnr, kind, document_number, account, amount, posted_at, due_on)
        select kunnr, kind, "documentNumber", coalesce(account, 'LEG'), amount, "postedAt", "dueOn"
        from given returning id, kind, document_number),
      opened as (
        insert into ${openItems} (entry_id, kunnr, balance, due_on)
        select id, kunnr, amount, coalesce("dueOn", "postedOn")
        from posted join given on given.kind = posted.kind and "documentNumber" = document_number
        where amount <> 0)
      select id, kind || document_number as document from posted`,
  );
  const ids = new Map(posted.map(({ id, document }) => [document, id]));
  const wanted = entries.flatMap(({ kind, documentNumber, pays = [] }) =>
    pays.map((part) => ({ ...part, creditId: ids.get(kind + documentNumber) ?? 0 })),
  );
  await settle(tx, [...new Set(entries.map((entry) => entry.kunnr))], wanted);
}

/** What a pharmacy owed when it came to Botica, as one sum. Its number is the pharmacy's. */
export function openingBalance(kunnr: string, amount: number, postedAt: Date): NewEntry {
  return { kunnr, kind: 'opening', documentNumber: kunnr, amount, postedAt };
}
