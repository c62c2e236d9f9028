/** Monthly balances. They are worked back from today's debt, so older history is never read. */
import { and, inArray, sql } from 'drizzle-orm';
import type { MonthBalance, printBalance } from '../../../src/core/contract/debt';
import type { Download } from '../../../src/core/contract/download';
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { formatDate, formatKunnr } from '../../../src/core/rules/format';
import { nameDocument, nameMonth } from '../../../src/core/rules/ledgerNames';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked, pharmaciesAsked } from '../../accounts/allBranches';
import type { Pharmacy } from '../../accounts/caller';
import { ledgerEntries, openItems } from '../../ledger/tables';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import { pdf, type PdfColumn } from '../../platform/documents/pdf';
import { formatCentavos } from '../../platform/formatCentavos';
import type { UserContext } from '../../platform/http/route';
import { dayIn, momentWithin } from '../../platform/listFilters';
import { invalid } from '../../platform/Refusal';
import { companyName } from '../../platform/settings';
import { sumOf } from '../../platform/sums';
import { addMonths, dayAt, firstOfMonth, lastOfMonth } from '../../platform/time';
import { customerFacts } from './printCredit';
import {} from './summedList';

const MONTHS = 12;
const BRANCH_COLUMN: PdfColumn<{ kunnr: string }> = {
  header: 'Sucursal',
  width: 56,
  value: ({ kunnr }) => formatKunnr(kunnr),
};
const SNAPSHOT = { isolationLevel: 'repeatable read' } as const;

/** The first days of this month and of those before it, newest first. */
export function lastMonths(now: Date, count: number): string[] {
  const month = firstOfMonth(dayAt(now));
  return Array.from({ length: count }, (_, index) => addMonths(month, -index));
}

export async function monthBalances(context: UserContext<ListFilters>): Promise<MonthBalance[]> {
  const { db, now } = context;
  const kunnrs = await kunnrsAsked(context);
  const months = lastMonths(now, MONTHS);
  const since = momentWithin(ledgerEntries.postedAt, { from: months.at(-1) });
  const [debt, sums] = await db.transaction(async (tx) => {
    const moved = await query<{ month: string; charged: number; credited: number }>(
      tx,
      sql`select to_char(${dayIn(ledgerEntries.postedAt)}, 'YYYY-MM-01') as month,
          sum(greatest(amount, 0))::bigint as charged, sum(greatest(-amount, 0))::bigint as credited
        from ${ledgerEntries} where kunnr in ${kunnrs} and ${since} group by 1`,
    );
    return [await debtOf(tx, kunnrs), moved] as const;
  }, SNAPSHOT);
  const after = (month: string): number =>
    sumOf(sums, (sum) => (sum.month > month ? sum.charged - sum.credited : 0));
  return months
    .map((month) => {
      const { charged = 0, credited = 0 } = sums.find((sum) => sum.month === month) ?? {};
      const closing = debt - after(month);
      return {
        month,
        opening: toPesos(closing - charged + credited),
        charged: toPesos(charged),
        credited: toPesos(credited),
        closing: toPesos(closing),
      };
    })
    .filter((balance) => balance.opening || balance.charged || balance.credited);
}

export async function printStatement(
  context: UserContext<InputOf<typeof printBalance>>,
): Promise<Download> {
  const { gateway, db, caller, input, now } = context;
  const asked = await pharmaciesAsked(context);
  const kunnrs = asked.map(({ kunnr }) => kunnr);
  const isJoint = asked.length > 1;
  const today = dayAt(now);
  const from = firstOfMonth(input.month);
  if (from > today) throw invalid('Ese mes todavía no empezó.');
  const to = lastOfMonth(from) < today ? lastOfMonth(from) : today;
  const { opening, entries } = await db.transaction(
    (tx) => movements(tx, kunnrs, from, to),
    SNAPSHOT,
  );
  let running = opening;
  const rows = entries.map((entry) => ({ ...entry, balance: (running += entry.amount) }));
  const amount = { width: isJoint ? 80 : 92, align: 'right' } as const;
  return pdf<(typeof rows)[number]>(gateway.workers, {
    name: `saldo-${from.slice(0, 7)}${isJoint ? '-sucursales' : ''}`,
    company: await companyName.read(db),
    title: `Resumen de cuenta de ${nameMonth(from)}${isJoint ? ', todas las sucursales' : ''}`,
    facts: [
      ...(isJoint ? branchFacts(asked) : customerFacts(caller.pharmacy)),
      ['Período', `${formatDate(from)} al ${formatDate(to)}`],
      ['Saldo anterior', formatCentavos(opening)],
    ],
    columns: [
      { header: 'Fecha', width: 58, value: (row) => formatDate(dayAt(row.postedAt)) },
      ...(isJoint ? [BRANCH_COLUMN] : []),
      { header: 'Comprobante', value: nameDocument },
      { header: 'Cuenta', width: 38, value: (row) => row.account },
      {
        ...amount,
        header: 'Debe',
        value: (row) => (row.amount > 0 ? formatCentavos(row.amount) : ''),
      },
      {
        ...amount,
        header: 'Haber',
        value: (row) => (row.amount < 0 ? formatCentavos(-row.amount) : ''),
      },
      { ...amount, header: 'Saldo', value: (row) => formatCentavos(row.balance) },
    ],
    rows,
    totals: [[`Saldo al ${formatDate(to)}`, formatCentavos(running)]],
  });
}

/** The names behind the numbers of the branch column. */
function branchFacts(branches: readonly Pharmacy[]): [string, string][] {
  return branches.map(({ kunnr, name }) => [`Sucursal ${formatKunnr(kunnr)}`, name]);
}

async function debtOf(tx: Db, kunnrs: string[]): Promise<number> {
  const debt = sql`coalesce(sum(${openItems.balance}), 0)`.mapWith(Number);
  return only(await tx.select({ debt }).from(openItems).where(inArray(openItems.kunnr, kunnrs)))
    .debt;
}

async function movements(
  tx: Db,
  kunnrs: string[],
  from: string,
  to: string,
): Promise<{ opening: number; entries: (typeof ledgerEntries.$inferSelect)[] }> {
  const { postedAt, amount, id } = ledgerEntries;
  const isOwn = inArray(ledgerEntries.kunnr, kunnrs);
  const { since } = only(
    await tx
      .select({ since: sql`coalesce(sum(${amount}), 0)`.mapWith(Number) })
      .from(ledgerEntries)
      .where(and(isOwn, momentWithin(postedAt, { from }))),
  );
  const inMonth = and(isOwn, momentWithin(postedAt, { from, to }));
  const entries = await tx.select().from(ledgerEntries).where(inMonth).orderBy(postedAt, id);
  return { opening: (await debtOf(tx, kunnrs)) - since, entries };
}
