import { and, eq, sql, type SQL } from 'drizzle-orm';
import {
  getEcommerceOrder,
  MAY_SET_ECOMMERCE_STATUS,
  searchApf,
  searchEcommerceOrders,
  setEcommerceStatus,
  type ApfRecord,
  type EcommerceDetail,
} from '../../../src/core/contract/importedHistory';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import type { EcommerceStatus } from '../../../src/core/rules/ecommerce';
import { toPesos } from '../../../src/core/rules/money';
import { apfRecords, ecommerceOrders } from '../../erp/imports/tables';
import { pageWindow } from '../../platform/database/sql';
import { listRoutes } from '../../platform/documents/listRoutes';
import { defineEvent } from '../../platform/events';
import { route, type Route, type UserContext } from '../../platform/http/route';
import { dayWithin, hasWords, inOrder } from '../../platform/listFilters';
import { forbidden, notFound } from '../../platform/Refusal';
import { STATUS_COLUMN, TOTAL_COLUMNS, type List } from './common';

export const ecommerceStatusSet = defineEvent<{
  number: string;
  status: EcommerceStatus;
  userId: string;
}>('ecommerce.statusSet');

export const importedHistoryRoutes: Route[] = [
  ...listRoutes(searchApf, findApf, {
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

  ...listRoutes(searchEcommerceOrders, findEcommerceOrders, {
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

  route(getEcommerceOrder, async (context) =>
    found(await context.db.select().from(ecommerceOrders).where(isNamed(context))),
  ),

  route(setEcommerceStatus, (context) => {
    const { db, caller, input, now } = context;
    if (!MAY_SET_ECOMMERCE_STATUS.some((needed) => caller.permissions.includes(needed))) {
      throw forbidden('Tu usuario puede ver estos pedidos, pero no cambiarlos.');
    }
    return db.transaction(async (tx) => {
      const { number, status } = input;
      const order = found(
        await tx.select().from(ecommerceOrders).where(isNamed(context)).for('update'),
      );
      if (order.status === status) return order;
      await tx.update(ecommerceOrders).set({ status }).where(isNamed(context));
      const data = { number, status, userId: caller.user.id };
      await ecommerceStatusSet.publish(tx, { kunnr: caller.pharmacy.kunnr, now, data });
      return { ...order, status };
    });
  }),
];

async function findApf({ db, caller, input }: UserContext<ListFilters>): Promise<List<ApfRecord>> {
  const { kunnr, day, number, insurer, period, concept, status } = apfRecords;
  const matches = and(
    eq(kunnr, caller.pharmacy.kunnr),
    dayWithin(day, input),
    hasWords(input.searchText, number, insurer, period, concept, status),
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select()
    .from(apfRecords)
    .where(matches)
    .orderBy(...inOrder(input.order, day, number, insurer))
    .limit(limit)
    .offset(offset);
  return {
    rowList: rows.map((row) => ({ ...row, amount: toPesos(row.amount) })),
    totalRows: await db.$count(apfRecords, matches),
  };
}

async function findEcommerceOrders({
  db,
  caller,
  input,
}: UserContext<ListFilters>): Promise<List<EcommerceDetail>> {
  const { kunnr, day, number, channel, buyer, lines } = ecommerceOrders;
  const productNames = sql`jsonb_path_query_array(${lines}, '$[*].productName')`;
  const matches = and(
    eq(kunnr, caller.pharmacy.kunnr),
    dayWithin(day, input),
    hasWords(input.searchText, number, channel, buyer, productNames),
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select()
    .from(ecommerceOrders)
    .where(matches)
    .orderBy(...inOrder(input.order, day, number))
    .limit(limit)
    .offset(offset);
  return { rowList: rows.map(toDetail), totalRows: await db.$count(ecommerceOrders, matches) };
}

function isNamed({ caller, input }: UserContext<{ number: string }>): SQL | undefined {
  return and(
    eq(ecommerceOrders.kunnr, caller.pharmacy.kunnr),
    eq(ecommerceOrders.number, input.number),
  );
}

function found([order]: (typeof ecommerceOrders.$inferSelect)[]): EcommerceDetail {
  if (!order) throw notFound('No encontramos ese pedido de e-commerce.');
  return toDetail(order);
}

function toDetail(order: typeof ecommerceOrders.$inferSelect): EcommerceDetail {
  return {
    ...order,
    totalUnits: order.lines.reduce((sum, line) => sum + line.units, 0),
    total: toPesos(order.total),
    lines: order.lines.map((line) => ({
      ...line,
      unitPrice: toPesos(line.unitPrice),
      total: toPesos(line.unitPrice * line.units),
    })),
  };
}
