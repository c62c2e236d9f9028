import { and, eq, gt, type SQL } from 'drizzle-orm';
import type { DocumentKind } from '../../../src/core/contract/ledger';
import type { StatementDifference } from '../../../src/core/contract/operator/documents';
import { formatDate, formatKunnr, formatTime } from '../../../src/core/rules/format';
import { ADJUSTMENT_MARK } from '../../../src/core/rules/ledgerNames';
import { toPesos } from '../../../src/core/rules/money';
import { lockPharmacy } from '../../accounts/pharmacies';
import { debtAsOf } from '../../ledger/asOf';
import { postEntries, type NewEntry } from '../../ledger/entries';
import { documentIdOf, openDebitsAbout, paying } from '../../ledger/erpDocuments';
import { erpKeyOf } from '../../ledger/erpKey';
import { debtAdjusted } from '../../ledger/events';
import { statements } from '../../ledger/tables';
import type { Db } from '../../platform/database/Database';
import { OPTION_LABELS } from '../../platform/imports/labels';
import { conflict, invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { groupBy, sumOf } from '../../platform/sums';
import { later, parseDay } from '../../platform/time';
import { checkErpBills } from '../checkErpBills';
import { compare, type ListedItem, type Mismatch } from './compare';

interface Statement {
  asOf: string;
  dryRun?: boolean;
  /** By customer. */
  listed: ReadonlyMap<string, readonly ListedItem[]>;
}

/** How far the ERP's clock may be ahead of the gateway's. */
const CLOCK_SKEW_MINUTES = 5;

/**
 * Makes the ledger agree with the ERP's open items, and gives what differed. Each customer has a
 * transaction of its own, so orders go on meanwhile, and the same statement again finishes the job.
 */
export async function applyStatement(
  db: Db,
  statement: Statement,
  now: Date,
): Promise<StatementDifference[]> {
  const { listed, dryRun } = statement;
  const asOf = readTime(statement.asOf, now);
  if (!dryRun) await checkErpBills(db);
  await checkNotOlder(db, asOf);
  for (const [kunnr, items] of listed) checkNoRepeats(kunnr, items);
  const differences: StatementDifference[] = [];
  for (const [kunnr, items] of listed) {
    const found = await db.transaction(async (tx) => {
      await lockPharmacy(tx, kunnr);
      // A newer statement may be running beside this one.
      await checkNotOlder(tx, asOf, eq(statements.kunnr, kunnr));
      const mismatches = await compare(tx, kunnr, items, asOf);
      if (dryRun) return mismatches;
      await adjust(tx, kunnr, mismatches, { asOf, now });
      const applied = { asOf, debt: await debtAsOf(tx, kunnr, asOf) };
      await tx
        .insert(statements)
        .values({ kunnr, ...applied })
        .onConflictDoUpdate({ target: statements.kunnr, set: applied });
      return mismatches;
    });
    differences.push(
      ...found.map((mismatch) => ({
        kunnr,
        ...nameOf(mismatch),
        erp: toPesos(mismatch.erp),
        botica: toPesos(mismatch.botica),
      })),
    );
  }
  return differences;
}

/** A day alone means its end. */
function readTime(written: string, now: Date): Date {
  const [, date = '', time = '23:59:59', offset = '-03:00'] =
    /^([\d/.-]+)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(written.trim()) ??
    [];
  const asOf = new Date(`${parseDay(date)}T${time}${offset}`);
  if (!parseDay(date) || Number.isNaN(asOf.getTime()))
    throw invalid(
      say(
        `"${written}" is not a time like 2026-03-02T18:00.`,
        `En «${OPTION_LABELS.asOf}», "${written}" no es un día con su hora, como 02/03/2026 18:00.`,
      ),
      'bad_time',
    );
  if (asOf > later(now, CLOCK_SKEW_MINUTES, 'minutes')) {
    throw invalid(
      say(
        `"${written}" has not come yet. Give the day and the time at which the statement was made.`,
        `El momento de «${OPTION_LABELS.asOf}» todavía no llegó. Indicá el día y la hora en que se sacaron los saldos.`,
      ),
      'bad_time',
    );
  }
  return asOf;
}

async function checkNotOlder(db: Db, asOf: Date, matches?: SQL): Promise<void> {
  const [newer] = await db
    .select()
    .from(statements)
    .where(and(gt(statements.asOf, asOf), matches))
    .limit(1);
  if (!newer) return;
  const moment = newer.asOf.toISOString();
  throw conflict(
    say(
      `A later statement, of ${moment}, was already applied.`,
      `Ya se aplicaron saldos posteriores, del ${formatDate(moment)} a las ${formatTime(moment)}.`,
    ),
    'older_statement',
  );
}

/** An invoice paid in instalments is listed once for each, with its own due day. */
function checkNoRepeats(kunnr: string, items: readonly ListedItem[]): void {
  const repeated = [
    ...groupBy(items, ({ type, number, dueOn }) => `${type} ${number} ${dueOn}`).values(),
  ].find((same) => same.length > 1);
  if (repeated)
    throw invalid(
      say(
        `Customer ${kunnr} has ${repeated[0]?.number} twice.`,
        `El cliente ${formatKunnr(kunnr)} tiene dos veces el comprobante ${repeated[0]?.number}.`,
      ),
      'repeated_item',
    );
}

function nameOf({ item, entry }: Mismatch): { type: DocumentKind; number: string } {
  if (item) return { type: item.type, number: item.number };
  return {
    type: entry?.kind ?? 'opening',
    number: entry?.documentNumber.replace(ADJUSTMENT_MARK, '') ?? '',
  };
}

async function adjust(
  tx: Db,
  kunnr: string,
  mismatches: readonly Mismatch[],
  { asOf, now }: { asOf: Date; now: Date },
): Promise<void> {
  if (mismatches.length === 0) return;
  const owed = groupBy(
    await openDebitsAbout(
      tx,
      mismatches.flatMap(({ entry }) => (entry ? documentIdOf(entry) : [])),
    ),
    documentIdOf,
  );
  const toEntry = (mismatch: Mismatch): NewEntry => {
    const { item, entry, erp, botica } = mismatch;
    const { type, number } = nameOf(mismatch);
    const firstId = entry && documentIdOf(entry);
    return {
      ...{ kunnr, firstId, kind: type, account: entry?.account, isAdjustment: true },
      documentNumber: number + ADJUSTMENT_MARK,
      erpKey: item ? erpKeyOf(item.type, item.number) : entry?.erpKey,
      amount: erp - botica,
      postedAt: asOf < now ? asOf : now,
      dueOn: item?.dueOn ?? entry?.dueOn,
      pays: erp < botica ? paying(owed.get(firstId ?? 0) ?? []) : [],
    };
  };
  // A credit that the ERP lacks is taken back first, or it would pay the other adjustments.
  await postEntries(tx, mismatches.filter(({ botica }) => botica < 0).map(toEntry));
  await postEntries(tx, mismatches.filter(({ botica }) => botica >= 0).map(toEntry));
  const amount = sumOf(mismatches, ({ erp, botica }) => erp - botica);
  await debtAdjusted.publish(tx, {
    kunnr,
    now,
    data: { asOf: asOf.toISOString(), documents: mismatches.length, amount },
  });
}
