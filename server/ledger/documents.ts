import { and, eq, gt } from 'drizzle-orm';
import type { LedgerDocument } from '../../src/core/contract/ledger';
import { toPesos } from '../../src/core/rules/money';
import type { Db } from '../platform/database/Database';
import { dayAt } from '../platform/time';
import { ledgerEntries, openItems } from './tables';

/** An entry, with what is left of it unless it is settled. */
export interface EntryWithBalance {
  entry: typeof ledgerEntries.$inferSelect;
  open: typeof openItems.$inferSelect | null;
}

export const WITH_BALANCE = { entry: ledgerEntries, open: openItems };

export function toDocument({ entry, open }: EntryWithBalance): LedgerDocument {
  const date = dayAt(entry.postedAt);
  return {
    id: String(entry.id),
    kind: entry.kind,
    documentNumber: entry.documentNumber,
    account: entry.account,
    date,
    dueOn: entry.amount > 0 ? (entry.dueOn ?? date) : null,
    amount: toPesos(entry.amount),
    balance: toPesos(open?.balance ?? 0),
  };
}

/** What a pharmacy has yet to pay, soonest due first. */
export function openDebits(db: Db, kunnr: string): Promise<EntryWithBalance[]> {
  return db
    .select(WITH_BALANCE)
    .from(openItems)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, openItems.entryId))
    .where(and(eq(openItems.kunnr, kunnr), gt(openItems.balance, 0)))
    .orderBy(openItems.dueOn, openItems.entryId);
}

/** `R-00000012` */
export function documentNumber(prefix: string, id: number): string {
  return `${prefix}-${String(id).padStart(8, '0')}`;
}
