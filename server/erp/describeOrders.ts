import { eq, sql } from 'drizzle-orm';
import type { ErpOrder, ErpRevision } from '../../src/core/contract/operator/erp';
import { toPesos } from '../../src/core/rules/money';
import { pharmacies, users } from '../accounts/tables';
import { productCodes } from '../catalogue/tables';
import { readOrders } from '../orders/OrderState';
import { KEY_NAME, orderRevisions, orders, type OrderLine } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import { groupBy } from '../platform/sums';

interface RevisionKey {
  orderId: number;
  revision: number;
}

type Codes = ErpOrder['lines'][number]['codes'];

/** The orders with these ids, in the same order and as they were placed. */
export async function describeOrders(db: Db, ids: readonly number[]): Promise<ErpOrder[]> {
  const placed = await describeRevisions(
    db,
    ids.map((orderId) => ({ orderId, revision: 1 })),
  );
  return placed.map(({ change, revision, madeAt, actor, changeReason, ...order }) => order);
}

/** In the same order. */
export async function describeRevisions(
  db: Db,
  keys: readonly RevisionKey[],
): Promise<ErpRevision[]> {
  const isWanted = sql`${orders.id} = any(${idList(keys.map(({ orderId }) => orderId))})`;
  // The lines come first: if one changes meanwhile, its revision then holds what it was.
  const states = await readOrders(db, isWanted);
  const linesOf = new Map(states.map(({ order, lines }) => [order.id, lines]));
  const codes = await codesOf(
    db,
    states.flatMap(({ lines }) => lines),
  );
  const rows = await db
    .select({
      order: orders,
      made: orderRevisions,
      pharmacyName: pharmacies.name,
      username: sql<string | null>`coalesce(${users.username}, ${KEY_NAME})`,
    })
    .from(orders)
    .innerJoin(orderRevisions, eq(orderRevisions.orderId, orders.id))
    .innerJoin(pharmacies, eq(pharmacies.kunnr, orders.kunnr))
    .leftJoin(users, eq(users.id, orders.userId))
    .where(isWanted);
  const byKey = groupBy(rows, ({ made }) => keyOf(made));
  return keys
    .flatMap((key) => byKey.get(keyOf(key)) ?? [])
    .map(({ order, made, pharmacyName, username }) => ({
      orderNumber: String(order.id),
      kunnr: order.kunnr,
      pharmacyName,
      username: username ?? order.takenBy?.username ?? '',
      takenBy: order.takenBy?.name,
      partner: order.partnerKey,
      typeOrder: order.typeOrder,
      pickUpInStore: order.pickUpInStore,
      createdAt: order.createdAt.toISOString(),
      cutoffAt: order.cutoffAt?.toISOString() ?? null,
      total: toPesos(made.total),
      note: order.note,
      lines: (linesOf.get(order.id) ?? []).map((line, at) =>
        toErpLine({ ...line, ...made.lines?.[at] }, codes.get(line.productId)),
      ),
      change: made.change,
      revision: made.revision,
      madeAt: made.madeAt.toISOString(),
      actor: made.actor,
      changeReason: made.reason,
    }));
}

function keyOf({ orderId, revision }: RevisionKey): string {
  return `${orderId} ${revision}`;
}

function toErpLine(line: OrderLine, codes: Codes = []): ErpOrder['lines'][number] {
  return {
    position: line.position,
    barcode: line.barcode,
    codes,
    productName: line.productName,
    lab: line.lab,
    isTransfer: line.isTransfer,
    ordered: line.ordered,
    confirmed: line.confirmed,
    reason: line.reason,
    taxRate: line.taxRate,
    valeNumber: line.valeNumber,
    idProduct: String(line.productId),
    unitPrice: toPesos(line.unitPrice),
    net: toPesos(line.net),
    tax: toPesos(line.tax),
  };
}

async function codesOf(db: Db, lines: readonly OrderLine[]): Promise<Map<number, Codes>> {
  const ids = [...new Set(lines.map((line) => line.productId))];
  const rows = await query<{ id: number; codes: Codes }>(
    db,
    sql`select product_id as id,
        jsonb_agg(jsonb_build_object('scheme', scheme, 'code', code) order by scheme, code) as codes
      from ${productCodes} where product_id = any(${idList(ids)}) and scheme <> 'gtin' and not is_alias group by 1`,
  );
  return new Map(rows.map(({ id, codes }) => [id, codes]));
}
