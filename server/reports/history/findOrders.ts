import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import type { OrderDetail, Transfer } from '../../../src/core/contract/orderHistory';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { isTheirs } from '../../accounts/pharmacies';
import { users } from '../../accounts/tables';
import { deliveries } from '../../deliveries/tables';
import { orderFiles } from '../../orderFiles/tables';
import { toResultLine } from '../../orders/orderResult';
import { amountsOf, readOrders, isActiveOrder, unitsSent } from '../../orders/OrderState';
import {
  ORDERED_BY,
  orderLines,
  orderRevisions,
  orders,
  type OrderLine,
} from '../../orders/tables';
import { isPharmacy } from '../../platform/actor';
import type { Db } from '../../platform/database/Database';
import { idList, pageWindow } from '../../platform/database/sql';
import type { UserContext } from '../../platform/http/route';
import { inOrder, toId } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { notFound } from '../../platform/Refusal';
import { sumOf } from '../../platform/sums';
import { invoiceNumbersOf, numberOf, withinOrNamed } from './common';
import { lineMatches } from './lineSearch';

/** Which of an order's lines count. */
type Lines = 'all' | 'transfer';

/** Of the lines that count. */
type Sums = Pick<
  Transfer,
  'totalProducts' | 'totalUnits' | 'shortLines' | 'total' | 'saved' | 'labs'
>;

function linesOfOrder(lines: Lines): SQL | undefined {
  return and(
    eq(orderLines.orderId, orders.id),
    lines === 'transfer' ? eq(orderLines.isTransfer, true) : undefined,
  );
}

export async function findOrders(
  context: UserContext<ListFilters>,
  lines: Lines,
): Promise<List<Transfer>> {
  const { db, input } = context;
  const { productId, productName, barcode } = orderLines;
  const words = await lineMatches(context, { productId, productName, codes: [orders.id, barcode] });
  const matches = and(
    inArray(orders.kunnr, await kunnrsAsked(context)),
    withinOrNamed(orders.createdAt, input, orders.id, toId(input.searchText?.trim() ?? '')),
    // `offset 0` keeps the planner from reading every pharmacy's lines to find this one's.
    words || lines === 'transfer'
      ? sql`exists (select from ${orderLines} where ${and(linesOfOrder(lines), words)} offset 0)`
      : undefined,
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const page = await db
    .select({ id: orders.id })
    .from(orders)
    .where(matches)
    .orderBy(...inOrder(input.order, orders.createdAt, orders.id))
    .limit(limit)
    .offset(offset);
  return {
    rowList: await describe(
      db,
      page.map(({ id }) => id),
      lines,
      input.order,
    ),
    totalRows: await db.$count(orders, matches),
  };
}

export async function findOrder(
  { db, caller, input }: UserContext<{ orderNumber: string }>,
  lines: Lines,
): Promise<OrderDetail> {
  const rows = await db
    .select({ order: orders, line: orderLines })
    .from(orders)
    .innerJoin(orderLines, linesOfOrder(lines))
    .where(and(eq(orders.id, toId(input.orderNumber)), isTheirs(orders.kunnr, caller)))
    .orderBy(orderLines.position);
  const order = rows[0]?.order;
  const [described] = order ? await describe(db, [order.id], lines) : [];
  if (!order || !described) throw notFound('No encontramos ese pedido.');
  const [file] = await db
    .select({ name: orderFiles.fileName })
    .from(orderFiles)
    .where(eq(orderFiles.orderId, order.id));
  return {
    ...described,
    fileName: (lines === 'all' && file?.name) || null,
    note: order.note,
    lines: rows.map(({ line }) => toHistoryLine(line)),
    changes: await changesOf(db, order.id),
  };
}

/** Unsent units read as a shortage, which is also how a pinned script can show them. */
function toHistoryLine(line: OrderLine): OrderDetail['lines'][number] {
  const { unsent, valeNumber } = line;
  const confirmed = unitsSent(line);
  const reason = line.reason ?? (unsent > 0 ? 'stock' : null);
  return {
    ...toResultLine({ ...line, ...amountsOf(line, confirmed), confirmed, reason }),
    unsent,
    valeNumber,
  };
}

async function changesOf(db: Db, orderId: number): Promise<OrderDetail['changes']> {
  const revisions = await db
    .select()
    .from(orderRevisions)
    .where(and(eq(orderRevisions.orderId, orderId), gt(orderRevisions.revision, 1)))
    .orderBy(orderRevisions.revision);
  return revisions.map(({ change, madeAt, actor, reason }) => ({
    change,
    reason,
    madeAt: madeAt.toISOString(),
    byStaff: !isPharmacy(actor),
  }));
}

async function describe(
  db: Db,
  ids: readonly number[],
  lines: Lines,
  order?: 'A' | 'D',
): Promise<Transfer[]> {
  const states = await readOrders(db, sql`${orders.id} = any(${idList(ids)})`);
  const linesOf = new Map(states.map((state) => [state.order.id, state.lines]));
  const rows = await db
    .select({
      head: orders,
      orderedBy: ORDERED_BY,
      fileFaltas: sql<number | null>`jsonb_array_length(${orderFiles.faltas})`,
      invoiceNumbers: invoiceNumbersOf(orders.id),
      delivery: { id: deliveries.id, status: deliveries.status, cutoffAt: deliveries.cutoffAt },
    })
    .from(orders)
    .leftJoin(users, eq(users.id, orders.userId))
    .leftJoin(orderFiles, eq(orderFiles.orderId, orders.id))
    .leftJoin(deliveries, eq(deliveries.id, orders.deliveryId))
    .where(sql`${orders.id} = any(${idList(ids)})`)
    .orderBy(...inOrder(order, orders.createdAt, orders.id));
  return rows.map(({ head, orderedBy, fileFaltas, invoiceNumbers, delivery }) => {
    const own = (linesOf.get(head.id) ?? []).filter((line) => lines === 'all' || line.isTransfer);
    const sums = sumsOf(own);
    // A file's unknown and unreadable lines are faltas too, and never became lines of the order.
    const ofFile =
      lines === 'all' && fileFaltas !== null
        ? fileFaltas + own.filter((line) => line.unsent > 0 && !line.reason).length
        : undefined;
    const carrier = sums.totalUnits > 0 ? delivery : null;
    return {
      ...sums,
      shortLines: !isActiveOrder(head) ? 0 : (ofFile ?? sums.shortLines),
      orderNumber: String(head.id),
      kunnr: head.kunnr,
      createdAt: head.createdAt.toISOString(),
      pickUpInStore: head.pickUpInStore,
      state: head.status,
      status: head.status === 'open' ? 'open' : (carrier?.status ?? 'unfilled'),
      cutoffDate: (delivery ?? head).cutoffAt?.toISOString() ?? null,
      orderedBy,
      deliveryNumber: numberOf(carrier?.id ?? null),
      invoiceNumber: invoiceNumbers[0] ?? null,
      invoiceNumbers,
    };
  });
}

function sumsOf(lines: readonly OrderLine[]): Sums {
  const labs = new Set(lines.filter((line) => line.isTransfer).map((line) => line.lab));
  return {
    totalProducts: lines.filter((line) => line.ordered > 0).length,
    totalUnits: sumOf(lines, unitsSent),
    shortLines: lines.filter((line) => unitsSent(line) < line.ordered).length,
    total: toPesos(sumOf(lines, (line) => amountsOf(line, unitsSent(line)).total)),
    saved: toPesos(sumOf(lines, (line) => (line.pvp - line.unitPrice) * unitsSent(line))),
    labs: [...labs].sort().join(', '),
  };
}
