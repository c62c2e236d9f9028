import { and, inArray, sql } from 'drizzle-orm';
import type { Cancellation, DebtSummary } from '../../../src/core/contract/debt';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { applications, openItems } from '../../ledger/tables';
import { receipts } from '../../payments/tables';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import type { UserContext } from '../../platform/http/route';
import { dayIn, inOrder, momentWithin } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { sumOf } from '../../platform/sums';
import { dayAt } from '../../platform/time';
import { tickets } from '../../records/tables';
import { isUncashedCheque } from './documents';
import { pesosIn, summedList } from './summedList';

/** By days past due. A document that is due today is not late. */
const BANDS = ['A vencer', '1 a 30 días', '31 a 60 días', '61 a 90 días', 'Más de 90 días'];
const FIRST_DAYS = sql`array[1, 31, 61, 91]`;
const IN_FAVOUR = -1;

export async function debtSummary(context: UserContext<ListFilters>): Promise<DebtSummary> {
  return debtSummaryOf(context.db, await kunnrsAsked(context), context.now);
}

export async function debtSummaryOf(db: Db, kunnrs: string[], now: Date): Promise<DebtSummary> {
  const today = dayAt(now);
  const sums = await query<{ band: number; documents: number; amount: number }>(
    db,
    sql`select case when balance < 0 then ${IN_FAVOUR}::int
          else width_bucket(${today}::date - due_on, ${FIRST_DAYS}) end as band,
        count(*)::int as documents, sum(balance)::bigint as amount
      from ${openItems} where kunnr in ${kunnrs} group by 1`,
  );
  const apart = only(
    await query<{ documented: number; tickets: number }>(
      db,
      sql`select
        (select coalesce(sum(amount), 0) from ${receipts} where ${isUncashedCheque(kunnrs, today)})::bigint as documented,
        (select coalesce(sum(amount), 0) from ${tickets} where kunnr in ${kunnrs})::bigint as tickets`,
    ),
  );
  const total = (counts: (band: number) => boolean): number =>
    toPesos(sumOf(sums, ({ band, amount }) => (counts(band) ? amount : 0)));
  return {
    rowList: BANDS.map((name, index) => ({
      name,
      documents: sums.find(({ band }) => band === index)?.documents ?? 0,
      amount: total((band) => band === index),
    })),
    totalRows: BANDS.length,
    debt: total(() => true),
    toExpire: total((band) => band === 0),
    expired: total((band) => band > 0),
    inFavour: Math.abs(total((band) => band === IN_FAVOUR)),
    documented: toPesos(apart.documented),
    tickets: toPesos(apart.tickets),
  };
}

export async function cancellations(
  context: UserContext<ListFilters>,
): Promise<List<Cancellation>> {
  const { db, input } = context;
  const { kunnr, appliedAt, amount } = applications;
  const matches = and(inArray(kunnr, await kunnrsAsked(context)), momentWithin(appliedAt, input));
  return summedList(
    db,
    sql`select ${dayIn(appliedAt)} as date, kunnr, count(distinct debit_id) as documents, ${pesosIn(amount)} as amount
      from ${applications} where ${matches} group by 1, 2 order by ${inOrder(input.order, sql`1`)[0]}, 2`,
    input.pageSetting,
  );
}
