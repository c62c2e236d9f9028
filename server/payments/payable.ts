import { and, eq, sql } from 'drizzle-orm';
import type { Payable } from '../../src/core/contract/payments';
import { toPesos } from '../../src/core/rules/money';
import type { Pharmacy } from '../accounts/caller';
import { allocate } from '../ledger/allocate';
import { creditOf } from '../ledger/credit';
import { openDebits, toDocument, type EntryWithBalance } from '../ledger/documents';
import type { Db } from '../platform/database/Database';
import { sumOf } from '../platform/sums';
import { debins } from './tables';

/** In centavos. */
export interface Unpaid {
  debt: number;
  inPayment: number;
  payable: number;
  items: (EntryWithBalance & { payable: number })[];
}

/** Written out, so that the planner can use the partial index. */
export const IS_PENDING = sql`${debins.status} = 'pending'`;

/** What would be left to pay if the bank credited every pending DEBIN now. */
export async function unpaidOf(db: Db, pharmacy: Pharmacy): Promise<Unpaid> {
  const { debt } = await creditOf(db, pharmacy);
  const open = await openDebits(db, pharmacy.kunnr);
  const pending = await db
    .select()
    .from(debins)
    .where(and(eq(debins.kunnr, pharmacy.kunnr), IS_PENDING));
  const left = new Map(open.map((item) => [item.entry.id, item.open?.balance ?? 0]));
  // A DEBIN has no entry yet, so it goes by its negated id, which no entry has.
  const covered = allocate(
    pending.map(({ id, amount }) => ({ id: -id, amount })),
    [...left].map(([id, amount]) => ({ id, amount })),
    pending.flatMap(({ id, pays }) => pays.map((part) => ({ ...part, creditId: -id }))),
  );
  for (const { debitId, amount } of covered) left.set(debitId, (left.get(debitId) ?? 0) - amount);
  const inPayment = sumOf(pending, (debin) => debin.amount);
  const items = open.map((item) => ({ ...item, payable: left.get(item.entry.id) ?? 0 }));
  return { debt, inPayment, payable: Math.max(0, debt - inPayment), items };
}

export function toPayable({ debt, inPayment, payable, items }: Unpaid): Payable {
  return {
    debt: toPesos(debt),
    inPayment: toPesos(inPayment),
    payable: toPesos(payable),
    documents: items.map((item) => ({ ...toDocument(item), payable: toPesos(item.payable) })),
  };
}
