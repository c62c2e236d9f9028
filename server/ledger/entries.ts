import type { Db } from '../platform/database/Database';
import { insertMany } from '../platform/database/sql';
import { ledgerEntries } from './tables';

export type NewEntry = Omit<typeof ledgerEntries.$inferInsert, 'id'>;

/** The only way into the ledger. Posting a document twice fails the transaction. */
export function postEntries(tx: Db, entries: readonly NewEntry[]): Promise<void> {
  return insertMany(tx, ledgerEntries, entries);
}

/** What a pharmacy owed when it came to Botica. Each has at most one. */
export function openingBalance(kunnr: string, amount: number, postedAt: Date): NewEntry {
  return { kunnr, kind: 'opening', documentNumber: kunnr, amount, postedAt };
}
