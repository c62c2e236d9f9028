import { and, inArray, or, sql } from 'drizzle-orm';
import {
  searchApf,
  searchEcommerceOrders,
  type ApfRecord,
  type EcommerceDetail,
} from '../../../src/core/contract/importedHistory';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { pageWindow } from '../../platform/database/sql';
import { type Route, type UserContext } from '../../platform/http/route';
import { dayWithin, hasWords, hasWordsAndNumbers, inOrder } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { toEcommerceDetail } from '../../records/ecommerceRoutes';
import { apfRecords, ecommerceOrders } from '../../records/tables';
import { branchListRoutes } from '../branchListRoutes';
import { STATUS_COLUMN, TOTAL_COLUMNS } from './common';

export const importedHistoryRoutes: Route[] = [
  ...branchListRoutes(searchApf, findApf, {
    name: 'APF y obras sociales',
    columns: [
      { header: 'Obra social', value: (record) => record.insurer },
      { header: 'Liquidación', value: (record) => record.number },
      { header: 'Fecha', kind: 'day', value: (record) => record.day },
      { header: 'Período', value: (record) => record.period },
      { header: 'Concepto', value: (record) => record.concept },
      { header: 'Estado', value: (record) => record.status },
      { header: 'Recetas', value: (record) => record.prescriptions },
      { header: 'Importe', kind: 'money', value: (record) => record.amount },
    ],
  }),

  ...branchListRoutes(searchEcommerceOrders, findEcommerceOrders, {
    name: 'Pedidos de e-commerce',
    columns: [
      { header: 'Pedido', value: (order) => order.number },
      { header: 'Fecha', kind: 'day', value: (order) => order.day },
      { header: 'Canal', value: (order) => order.channel },
      { header: 'Comprador', value: (order) => order.buyer },
      STATUS_COLUMN,
      ...TOTAL_COLUMNS,
    ],
  }),
];

async function findApf(context: UserContext<ListFilters>): Promise<List<ApfRecord>> {
  const { db, input } = context;
  const { kunnr, day, number, insurer, period, concept, status } = apfRecords;
  const matches = and(
    inArray(kunnr, await kunnrsAsked(context)),
    dayWithin(day, input),
    hasWords(input.searchText, number, insurer, period, concept, status),
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select()
    .from(apfRecords)
    .where(matches)
    .orderBy(...inOrder(input.order, day, number, insurer, kunnr))
    .limit(limit)
    .offset(offset);
  return {
    rowList: rows.map((row) => ({ ...row, amount: toPesos(row.amount) })),
    totalRows: await db.$count(apfRecords, matches),
  };
}

async function findEcommerceOrders(
  context: UserContext<ListFilters>,
): Promise<List<EcommerceDetail>> {
  const { db, input } = context;
  const { kunnr, day, number, channel, buyer, lines } = ecommerceOrders;
  const productNames = sql`jsonb_path_query_array(${lines}, '$[*].productName')`;
  const matches = and(
    inArray(kunnr, await kunnrsAsked(context)),
    dayWithin(day, input),
    or(
      hasWords(input.searchText, number),
      hasWordsAndNumbers(input.searchText, channel, buyer, productNames),
    ),
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select()
    .from(ecommerceOrders)
    .where(matches)
    .orderBy(...inOrder(input.order, day, number, kunnr))
    .limit(limit)
    .offset(offset);
  return {
    rowList: rows.map(toEcommerceDetail),
    totalRows: await db.$count(ecommerceOrders, matches),
  };
}
