/**
 * A statement or an imported debt may have put a document's money in the ledger before the document
 * itself arrives. An adjustment of the opposite sign then goes in with it, so that it counts once.
 * Lock the pharmacy first.
 */
import { eq, sql } from 'drizzle-orm';
import { ADJUSTMENT_MARK } from '../../src/core/rules/ledgerNames';
import type { Db } from '../platform/database/Database';
import { nextIds, query } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { dayAt, momentOf } from '../platform/time';
import { debtAsOf } from './asOf';
import { postEntries, type NewEntry } from './entries';
import {
  documentIdOf,
  entryFinder,
  openDebitsAbout,
  paying,
  type DocumentName,
} from './erpDocuments';
import { erpKeyOf } from './erpKey';
import { ledgerEntries, statements } from './tables';

export interface ErpDocument extends DocumentName {
  kunnr: string;
  /** Positive when the pharmacy owes more. */
  amount: number;
  /** Its own day, if it has one. */
  day?: string;
}

/** How much of a document the ledger holds already, and the first entry about it, if any. */
interface Counted {
  amount: number;
  firstId?: number;
}

/** The ERP gives only the day, so one that is over counts from its end. */
export function momentOfDocument(day: string | undefined, now: Date): Date {
  return day && day < dayAt(now) ? momentOf(day, '23:59') : now;
}

/** Gives its entry's id. */
export async function postErpDocument(
  tx: Db,
  document: ErpDocument,
  fields: Partial<Pick<NewEntry, 'documentNumber' | 'dueOn' | 'pays'>>,
  now: Date,
): Promise<number> {
  const { amount, number } = document;
  const { amount: counted, firstId } = await countedOf(tx, document, now);
  const [id = 0, counterId = 0] = await nextIds(tx, ledgerEntries, 2);
  const standIns = await openDebitsAbout(tx, firstId ? [firstId] : []);
  const counter = {
    ...counterOf(document, counted, now),
    id: counterId,
    firstId: firstId ?? id,
    dueOn: fields.dueOn,
  };
  const entry = {
    ...counter,
    documentNumber: number,
    ...fields,
    id,
    firstId,
    amount,
    isAdjustment: false,
  };
  // What stood in for an invoice is settled first, so that the invoice itself is what stays open.
  const pair =
    amount > 0
      ? [entry, { ...counter, pays: paying([...standIns, entry]) }]
      : [{ ...entry, pays: [...paying([counter, ...standIns]), ...(fields.pays ?? [])] }, counter];
  await postEntries(tx, counted === 0 ? pair.slice(0, 1) : pair);
  return id;
}

/** Says that one of Botica's own entries and a document of the ERP's are the same. */
export async function linkErpDocument(
  tx: Db,
  entryId: number,
  document: ErpDocument,
  now: Date,
): Promise<void> {
  const { amount, firstId } = await countedOf(tx, document, now);
  const counter = { ...counterOf(document, amount, now), firstId: firstId ?? entryId };
  await tx
    .update(ledgerEntries)
    .set({ erpKey: counter.erpKey, firstId })
    .where(eq(ledgerEntries.id, entryId));
  if (amount !== 0) await postEntries(tx, [counter]);
}

function counterOf(
  { kunnr, type, number, day }: ErpDocument,
  counted: number,
  now: Date,
): NewEntry {
  return {
    kunnr,
    kind: type,
    documentNumber: number + ADJUSTMENT_MARK,
    erpKey: erpKeyOf(type, number),
    amount: -counted,
    postedAt: momentOfDocument(day, now),
    isAdjustment: true,
  };
}

export async function countedOf(tx: Db, document: ErpDocument, now: Date): Promise<Counted> {
  const find = await entryFinder(tx, document.kunnr, [document]);
  const standIns = find(document).filter((entry) => entry.isAdjustment || entry.kind === 'opening');
  const [first] = standIns;
  if (!first)
    return {
      amount: await explainedBy(tx, document, { drift: document.amount, difference: 0 }, now),
    };
  // The statement gave what was left of it, so other documents have paid the rest.
  const difference = sumOf(standIns, ({ amount }) => amount) - document.amount;
  const explained = await explainedBy(tx, document, { drift: 0, difference }, now);
  return { amount: document.amount + explained, firstId: documentIdOf(first) };
}

/**
 * A statement does not list a document that was already settled, such as a receipt. That shows as a
 * difference in others, and the document's late arrival makes the debt drift from the statement's.
 * As far as the two agree, they are the same money. `adds` is this document's part in each.
 */
async function explainedBy(
  tx: Db,
  { kunnr, day }: ErpDocument,
  adds: { drift: number; difference: number },
  now: Date,
): Promise<number> {
  const [statement] = await tx.select().from(statements).where(eq(statements.kunnr, kunnr));
  if (!statement || (day && day > dayAt(statement.asOf))) return 0;
  const differences = await differencesOfArrived(tx, kunnr);
  const unexplained = sumOf(differences, (difference) => difference) + adds.difference;
  if (day && momentOfDocument(day, now) <= statement.asOf) {
    return overlap(
      unexplained,
      (await debtAsOf(tx, kunnr, statement.asOf)) - statement.debt + adds.drift,
    );
  }
  // One of the statement's own day, or of no day, may be later than it, so it must match exactly.
  const isExact =
    [unexplained, ...differences].includes(adds.drift) &&
    overlap(unexplained, adds.drift) === adds.drift;
  return isExact ? adds.drift : 0;
}

/** The one nearer to zero, if they have the same sign. */
function overlap(one: number, other: number): number {
  if (Math.sign(one) !== Math.sign(other)) return 0;
  return Math.abs(one) < Math.abs(other) ? one : other;
}

/** For each document that has arrived, what its entries add to its own amount. */
async function differencesOfArrived(tx: Db, kunnr: string): Promise<number[]> {
  const rows = await query<{ amount: number }>(
    tx,
    sql`select (sum(amount) - coalesce(
          sum(amount) filter (where not is_adjustment and kind <> 'opening'),
          sum(amount) filter (where not is_adjustment)))::bigint as amount
      from ${ledgerEntries} where kunnr = ${kunnr}
      group by coalesce(first_id, id) having bool_or(is_adjustment) and bool_or(not is_adjustment)`,
  );
  return rows.map(({ amount }) => amount);
}
