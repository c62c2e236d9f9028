import { and, eq, gt, inArray, isNull, or, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { receipts } from '../payments/tables';
import type { Db } from '../platform/database/Database';
import { sumOf } from '../platform/sums';
import { ledgerEntries, openItems, type LedgerEntry } from './tables';

/** Entries later than the statement, and the DEBINs that the ERP had not yet acknowledged. */
export async function entriesNotInStatement(
  tx: Db,
  kunnr: string,
  asOf: Date,
): Promise<LedgerEntry[]> {
  const isNotYet = (moment: PgColumn): SQL | undefined => or(isNull(moment), gt(moment, asOf));
  const unacknowledged = tx
    .select({ id: receipts.entryId })
    .from(receipts)
    .where(
      and(
        eq(receipts.kunnr, kunnr),
        eq(receipts.awaitsErp, true),
        isNotYet(receipts.acknowledgedAt),
        isNotYet(receipts.reversedAt),
      ),
    );
  return tx
    .select()
    .from(ledgerEntries)
    .where(
      and(
        eq(ledgerEntries.kunnr, kunnr),
        or(gt(ledgerEntries.postedAt, asOf), inArray(ledgerEntries.id, unacknowledged)),
      ),
    );
}

/** The debt that the ERP's books should have shown at a moment, by what Botica now knows. */
export async function debtAsOf(tx: Db, kunnr: string, asOf: Date): Promise<number> {
  const open = await tx
    .select({ balance: openItems.balance })
    .from(openItems)
    .where(eq(openItems.kunnr, kunnr));
  return (
    sumOf(open, ({ balance }) => balance) -
    sumOf(await entriesNotInStatement(tx, kunnr, asOf), ({ amount }) => amount)
  );
}
