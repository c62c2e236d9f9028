import { and, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  listRanking,
  listTransferLaboratories,
  listTransferMonths,
  type Bought,
  type Ranked,
} from '../../../src/core/contract/purchases';
import type { DayRange } from '../../../src/core/rules/dayRange';
import { nameMonth } from '../../../src/core/rules/ledgerNames';
import { invoiceLines, invoices, IS_SALE } from '../../invoices/tables';
import { listRoutes } from '../../platform/documents/listRoutes';
import type { SheetColumn } from '../../platform/documents/workbook';
import type { Route, UserContext } from '../../platform/http/route';
import { dayIn, momentWithin } from '../../platform/listFilters';
import { wholeList, type List } from '../../platform/lists';
import { addDays, dayAt, firstOfMonth, lastOfMonth } from '../../platform/time';
import { lastMonths } from './balances';
import { pesosIn, summedList } from './summedList';

const { units, pvp, net, tax, lab, productId, productName } = invoiceLines;
const TRANSFER_MONTHS = 3;
const RANKING_DAYS = 90;
const LABORATORY = sql`coalesce(nullif(${lab}, ''), 'Sin laboratorio')`;
const IS_TRANSFER = sql`${invoices.hasTransfer} and ${invoiceLines.isTransfer}`;

/** Invoiced lines, summed under each `name`. */
function bought(
  { caller }: UserContext,
  range: DayRange,
  { name, groups = sql`1`, only }: { name: SQL; groups?: SQL; only?: SQL },
): SQL {
  const matches = and(
    eq(invoices.kunnr, caller.pharmacy.kunnr),
    momentWithin(invoices.issuedAt, range),
    IS_SALE,
    isNotNull(productId),
    only,
  );
  return sql`select ${name} as name, count(distinct ${invoices.id}) as invoices, sum(${units}) as units,
      ${pesosIn(sql`${net} + ${tax}`)} as amount, ${pesosIn(sql`${pvp} * ${units} - ${net}`)} as saved
    from ${invoices} join ${invoiceLines} on ${invoiceLines.invoiceId} = ${invoices.id}
    where ${matches} group by ${groups}`;
}

async function transferMonths(context: UserContext): Promise<List<Bought>> {
  const months = lastMonths(context.now, TRANSFER_MONTHS).reverse();
  const month = sql`to_char(${dayIn(invoices.issuedAt)}, 'YYYY-MM-01')`;
  const sums = bought(context, { from: months[0] }, { name: month, only: IS_TRANSFER });
  const found = await summedList<Bought>(context.db, sums, undefined);
  const nothing = { invoices: 0, units: 0, amount: 0, saved: 0 };
  const rowList = months.map(
    (name) => found.rowList.find((row) => row.name === name) ?? { name, ...nothing },
  );
  return wholeList(rowList);
}

function transferLaboratories(
  context: UserContext<InputOf<typeof listTransferLaboratories>>,
): Promise<List<Bought>> {
  const { month, pageSetting } = context.input;
  const range = month
    ? { from: firstOfMonth(month), to: lastOfMonth(month) }
    : { from: lastMonths(context.now, TRANSFER_MONTHS).at(-1) };
  const sums = bought(context, range, { name: LABORATORY, only: IS_TRANSFER });
  return summedList(context.db, sql`${sums} order by amount desc, name`, pageSetting);
}

function ranking(context: UserContext<InputOf<typeof listRanking>>): Promise<List<Ranked>> {
  const { of, by, pageSetting, to = dayAt(context.now) } = context.input;
  const { from = addDays(to, 1 - RANKING_DAYS) } = context.input;
  const grouping =
    of === 'laboratories'
      ? { name: LABORATORY }
      : { name: sql`max(${productName})`, groups: sql`${productId}` };
  const measure = sql.raw(by === 'units' ? 'units' : 'amount');
  return summedList(
    context.db,
    sql`select *, row_number() over (order by ${measure} desc, name) as rank,
        coalesce(round(100.0 * ${measure} / nullif(sum(${measure}) over (), 0), 1), 0) as share,
        coalesce(round(100.0 * ${measure} / nullif(max(${measure}) over (), 0), 1), 0) as "ofFirst"
      from (${bought(context, { from, to }, grouping)}) sums order by rank`,
    pageSetting,
  );
}

const SUMS: SheetColumn<Bought>[] = [
  { header: 'Facturas', value: (row) => row.invoices },
  { header: 'Unidades', value: (row) => row.units },
  { header: 'Importe', kind: 'money', value: (row) => row.amount },
  { header: 'Ahorro sobre PVP', kind: 'money', value: (row) => row.saved },
];

export const purchaseRoutes: Route[] = [
  ...listRoutes(listTransferMonths, transferMonths, {
    name: 'Transfers por mes',
    columns: [{ header: 'Mes', value: (row) => nameMonth(row.name) }, ...SUMS],
  }),
  ...listRoutes(listTransferLaboratories, transferLaboratories, {
    name: 'Transfers por laboratorio',
    columns: [{ header: 'Laboratorio', value: (row) => row.name }, ...SUMS],
  }),
  ...listRoutes(listRanking, ranking, {
    name: 'Ranking de compras',
    columns: [
      { header: 'Puesto', value: (row) => row.rank },
      { header: 'Nombre', value: (row) => row.name },
      ...SUMS,
      { header: 'Participación (%)', value: (row) => row.share },
    ],
  }),
];
