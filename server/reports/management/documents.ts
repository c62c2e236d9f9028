/** Lists of the ledger's documents. */
import {
  and,
  count,
  eq,
  gt,
  inArray,
  isNull,
  like,
  lt,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Application, DebtDocument } from '../../../src/core/contract/debt';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { KIND_NAMES, METHOD_NAMES, nameDocument } from '../../../src/core/rules/ledgerNames';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { toDocument, WITH_BALANCE } from '../../ledger/documents';
import { applications, ledgerEntries, openItems } from '../../ledger/tables';
import { receipts } from '../../payments/tables';
import type { Db } from '../../platform/database/Database';
import { json, only, pageWindow } from '../../platform/database/sql';
import type { UserContext } from '../../platform/http/route';
import { hasWords, inOrder, momentWithin, toId } from '../../platform/listFilters';
import { notFound } from '../../platform/Refusal';
import { dayAt, timeBetween } from '../../platform/time';

interface Documents {
  rowList: DebtDocument[];
  totalRows: number;
  total: number;
}

type Paged = UserContext<{ pageSetting?: PageSetting; allBranches?: boolean }>;
type OpenType = 'summary' | 'toExpire' | 'expired' | 'documented';

const isOpen = eq(openItems.entryId, ledgerEntries.id);
const isReceipt = eq(receipts.entryId, ledgerEntries.id);

async function documentsWhere(
  { db, now, input }: Pick<Paged, 'db' | 'now' | 'input'>,
  matches: SQL | undefined,
  order: SQL[] = [],
): Promise<DebtDocument[]> {
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select({ ...WITH_BALANCE, receipt: receipts })
    .from(ledgerEntries)
    .leftJoin(openItems, isOpen)
    .leftJoin(receipts, isReceipt)
    .where(matches)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);
  return rows.map(({ receipt, ...row }) => {
    const document = toDocument(row);
    const late = timeBetween(document.dueOn ?? document.date, dayAt(now), 'days');
    const reversal = receipt?.reversedAt ? ' (anulado)' : '';
    return {
      ...document,
      kunnr: row.entry.kunnr,
      daysOverdue: document.balance > 0 ? Math.max(late, 0) : 0,
      payment: receipt && `${METHOD_NAMES[receipt.method]} ${receipt.reference}${reversal}`,
      clearsOn: receipt?.clearsOn ?? null,
    };
  });
}

async function listWhere(
  context: Paged,
  matches: SQL | undefined,
  order: SQL[],
  summed = sql`${ledgerEntries.amount}`,
): Promise<Documents> {
  const { totalRows, total } = only(
    await context.db
      .select({ totalRows: count(), total: sql`coalesce(sum(${summed}), 0)`.mapWith(Number) })
      .from(ledgerEntries)
      .leftJoin(openItems, isOpen)
      .leftJoin(receipts, isReceipt)
      .where(matches),
  );
  return {
    rowList: await documentsWhere(context, matches, order),
    totalRows,
    total: toPesos(total),
  };
}

export function isUncashedCheque(kunnrs: string[], today: string): SQL | undefined {
  return and(
    inArray(receipts.kunnr, kunnrs),
    gt(receipts.clearsOn, today),
    isNull(receipts.reversedAt),
  );
}

export async function outstanding(
  context: Paged & { input: { type?: OpenType } },
): Promise<Documents> {
  const kunnrs = await kunnrsAsked(context);
  const { type = 'summary' } = context.input;
  const today = dayAt(context.now);
  if (type === 'documented') {
    const order = inOrder('A', receipts.clearsOn, receipts.id);
    return listWhere(context, isUncashedCheque(kunnrs, today), order);
  }
  const isDue = sql`${openItems.dueOn} ${sql.raw(type === 'expired' ? '<' : '>=')} ${today}`;
  const matches = and(
    inArray(openItems.kunnr, kunnrs),
    type === 'summary' ? undefined : and(gt(openItems.balance, 0), isDue),
  );
  const order = inOrder('A', openItems.dueOn, openItems.entryId);
  return listWhere(context, matches, order, sql`${openItems.balance}`);
}

/** A document that is asked for by its whole number is found whatever the range. */
async function dated(
  context: UserContext<ListFilters>,
  moment: SQLWrapper,
  ...conditions: (SQL | undefined)[]
): Promise<Documents> {
  const { input } = context;
  const { kind, documentNumber, postedAt } = ledgerEntries;
  const shown = [
    named(kind, KIND_NAMES),
    documentNumber,
    named(receipts.method, METHOD_NAMES),
    receipts.reference,
  ];
  const matches = and(
    inArray(ledgerEntries.kunnr, await kunnrsAsked(context)),
    or(
      and(momentWithin(moment, input) ?? sql`true`, hasWords(input.searchText, ...shown)),
      input.searchText ? eq(documentNumber, input.searchText.trim().toUpperCase()) : undefined,
    ),
    ...conditions,
  );
  return listWhere(context, matches, inOrder(input.order, postedAt, ledgerEntries.id));
}

function named(column: SQLWrapper, names: Record<string, string>): SQL {
  return sql`(${json(names)} ->> ${column})`;
}

/** The range is of the last payment's day, which may be long after the document's own. */
export async function cancelled(context: UserContext<ListFilters>): Promise<Documents> {
  const { input } = context;
  const paidAt = sql`(select max(applied_at) from ${applications} where debit_id = ${ledgerEntries.id})`;
  // Only for speed: it keeps the documents paid before the range from being read.
  const inRange = momentWithin(applications.appliedAt, input);
  const wasPaidInRange =
    inRange && !input.searchText
      ? sql`${ledgerEntries.id} = any(array(select debit_id from ${applications}
          where ${applications.kunnr} in ${await kunnrsAsked(context)} and ${inRange}))`
      : undefined;
  return dated(
    context,
    paidAt,
    wasPaidInRange,
    gt(ledgerEntries.amount, 0),
    isNull(openItems.entryId),
  );
}

/** An imported debt is an opening balance, whose number starts with its type. */
const IMPORTED_AS = { receipt: 'RC %', creditNote: 'NC %' };

export function credits(
  context: UserContext<ListFilters>,
  kinds: (keyof typeof IMPORTED_AS)[],
): Promise<Documents> {
  const { kind, documentNumber, postedAt, amount } = ledgerEntries;
  const imported = kinds.map((one) =>
    and(eq(kind, 'opening'), like(documentNumber, IMPORTED_AS[one])),
  );
  return dated(context, postedAt, lt(amount, 0), or(inArray(kind, kinds), ...imported));
}

export async function documentDetails(
  context: UserContext<{ id: string }>,
): Promise<{ document: DebtDocument; applications: Application[] }> {
  const id = toId(context.input.id);
  const isIt = and(
    eq(ledgerEntries.id, id),
    eq(ledgerEntries.kunnr, context.caller.pharmacy.kunnr),
  );
  const [document] = await documentsWhere({ ...context, input: {} }, isIt);
  if (!document) throw notFound('No encontramos ese comprobante.');
  const involves = or(eq(applications.creditId, id), eq(applications.debitId, id));
  return { document, applications: await applicationsWhere(context.db, involves) };
}

export async function applicationsWhere(db: Db, matches: SQL | undefined): Promise<Application[]> {
  const [credit, debit] = [alias(ledgerEntries, 'credit'), alias(ledgerEntries, 'debit')];
  const rows = await db
    .select({ application: applications, credit, debit })
    .from(applications)
    .innerJoin(credit, eq(credit.id, applications.creditId))
    .innerJoin(debit, eq(debit.id, applications.debitId))
    .where(matches)
    .orderBy(applications.appliedAt, applications.creditId, applications.debitId);
  return rows.map((row) => ({
    date: dayAt(row.application.appliedAt),
    credit: nameDocument(row.credit),
    debit: nameDocument(row.debit),
    amount: toPesos(row.application.amount),
  }));
}
