/** Compares one customer's open items in the ERP with the ledger as it stood at the same time. */

import { eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { entriesNotInStatement } from '../../ledger/asOf';
import { documentIdOf, entryFinder, isAbout, type DocumentName } from '../../ledger/erpDocuments';
import { applications, ledgerEntries, openItems, type LedgerEntry } from '../../ledger/tables';
import type { Db } from '../../platform/database/Database';
import { idList } from '../../platform/database/sql';

/** In centavos, and negative for a credit. */
export interface ListedItem extends DocumentName {
  balance: number;
  dueOn?: string;
}

/** A document whose balance differs. It has an item, an entry or both. */
export interface Mismatch {
  item?: ListedItem;
  entry?: LedgerEntry;
  erp: number;
  botica: number;
}

type Applied = { credit: LedgerEntry; debit: LedgerEntry; amount: number };

export async function compare(
  tx: Db,
  kunnr: string,
  items: readonly ListedItem[],
  asOf: Date,
): Promise<Mismatch[]> {
  const find = await entryFinder(tx, kunnr, items);
  const documents = new Map<number, Mismatch>();
  const unknown = new Map<string, Mismatch>();
  for (const item of items) {
    const entry = find(item).at(0);
    const name = `${item.type} ${item.number}`;
    const known = entry ? documents.get(documentIdOf(entry)) : unknown.get(name);
    if (known) known.erp += item.balance;
    else if (entry)
      documents.set(documentIdOf(entry), { item, entry, erp: item.balance, botica: 0 });
    else unknown.set(name, { item, erp: item.balance, botica: 0 });
  }
  // What the statement lists was in the ERP by then, however late it reached Botica.
  const later = (await entriesNotInStatement(tx, kunnr, asOf)).filter(
    (entry) => !documents.has(documentIdOf(entry)),
  );
  for (const [entry, amount] of await balancesWithout(
    tx,
    kunnr,
    later.map(({ id }) => id),
  )) {
    const document = documents.get(documentIdOf(entry)) ?? { entry, erp: 0, botica: 0 };
    documents.set(documentIdOf(entry), { ...document, botica: document.botica + amount });
  }
  await unapplyOpenCredits(tx, documents, new Set(later.map(({ id }) => id)));
  return [...documents.values(), ...unknown.values()].filter(({ erp, botica }) => erp !== botica);
}

/** The parts of each balance, had these entries never been posted. */
async function balancesWithout(
  tx: Db,
  kunnr: string,
  ids: readonly number[],
): Promise<[LedgerEntry, number][]> {
  const open = await tx
    .select({ entry: ledgerEntries, balance: openItems.balance })
    .from(openItems)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, openItems.entryId))
    .where(eq(openItems.kunnr, kunnr));
  const undone = await appliedWhere(
    tx,
    sql`credit_id = any(${idList(ids)}) or debit_id = any(${idList(ids)})`,
  );
  const parts = [
    ...open.map(({ entry, balance }): [LedgerEntry, number] => [entry, balance]),
    ...undone.flatMap(({ credit, debit, amount }): [LedgerEntry, number][] => [
      [credit, -amount],
      [debit, amount],
    ]),
  ];
  const isLeftOut = new Set(ids);
  return parts.filter(([entry]) => !isLeftOut.has(entry.id));
}

/** Botica applies every credit at once, and an ERP may leave one open. That is no difference. */
async function unapplyOpenCredits(
  tx: Db,
  documents: Map<number, Mismatch>,
  later: ReadonlySet<number>,
): Promise<void> {
  const lower = [...documents].filter(([, { erp, botica }]) => erp < botica).map(([id]) => id);
  if (lower.length === 0) return;
  const ofLower = sql`credit_id in (select id from ${ledgerEntries} where ${isAbout(lower)})`;
  const applied = (await appliedWhere(tx, ofLower))
    .filter(({ credit, debit }) => !later.has(credit.id) && !later.has(debit.id))
    .filter(({ credit, debit }) => documentIdOf(credit) !== documentIdOf(debit))
    .map(({ credit, debit, amount }) => ({
      amount,
      from: documents.get(documentIdOf(credit)),
      to: documents.get(documentIdOf(debit)),
    }));
  for (const part of applied) part.amount -= unapply(part.amount, part.from, part.to);
  // The ERP may have paid that same debit with another credit, which Botica spent elsewhere.
  const higher = [...documents.values()].filter(({ erp, botica }) => erp > Math.max(botica, 0));
  for (const part of applied) {
    for (const to of higher) part.amount -= unapply(part.amount, part.from, to);
  }
}

/** Gives how much it undid, which is no more than makes both differences smaller. */
function unapply(most: number, credit?: Mismatch, debit?: Mismatch): number {
  if (!credit || !debit) return 0;
  const undone = Math.max(0, Math.min(most, credit.botica - credit.erp, debit.erp - debit.botica));
  credit.botica -= undone;
  debit.botica += undone;
  return undone;
}

function appliedWhere(tx: Db, matches: SQL): Promise<Applied[]> {
  const [credit, debit] = [alias(ledgerEntries, 'credit'), alias(ledgerEntries, 'debit')];
  return tx
    .select({ credit, debit, amount: applications.amount })
    .from(applications)
    .innerJoin(credit, eq(credit.id, applications.creditId))
    .innerJoin(debit, eq(debit.id, applications.debitId))
    .where(matches)
    .orderBy(applications.creditId, applications.debitId);
}
