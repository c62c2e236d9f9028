/** The units of a recalled lot that went out, and those that came back. */
import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import { UNITS_REPORTED } from '../deliveries/lots';
import { deliveries, sentLots } from '../deliveries/tables';
import { orderLines } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { query } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { returnLines, returns } from '../returns/tables';
import type { Recall } from './tables';

/** What one order brought a pharmacy or, with no order, all its purchases made elsewhere. */
export interface Shipment {
  kunnr: string;
  orderId: number | null;
  units: number;
  expiresOn: string | null;
  /** The invoices that named the lot. */
  invoiceIds: number[];
}

export interface ReturnedLine {
  kunnr: string;
  invoiceId: number | null;
  awaitedOrderId: number | null;
  isPending: boolean;
  /** Those approved, or all while there is no decision. */
  units: number;
}

/**
 * Oldest first. An invoice's lots count as sent. The warehouse's count only once their delivery has
 * left, and for no more than the order's line sent in the end.
 */
export function shipmentsOf(
  db: Db,
  { productId, lot }: Pick<Recall, 'productId' | 'lot'>,
  kunnr?: string,
): Promise<Shipment[]> {
  return query(
    db,
    sql`
    select told.kunnr, told.order_id::int as "orderId", told.expires_on::text as "expiresOn",
      told.invoice_ids as "invoiceIds", counted.units::int
    from (
      select kunnr, order_id, min(id) as first, min(expires_on) as expires_on, ${UNITS_REPORTED} as units,
        sum(units) filter (where invoice_id is not null) as invoiced,
        coalesce(jsonb_agg(invoice_id) filter (where invoice_id is not null), '[]') as invoice_ids
      from ${sentLots} as sent
      where product_id = ${productId} and upper(lot) = upper(${lot}) and ${kunnr ? sql`kunnr = ${kunnr}` : sql`true`}
        and (invoice_id is not null or exists (
          select from ${deliveries} as run where run.id = sent.delivery_id and run.status <> 'preparing'))
      group by kunnr, order_id
    ) as told,
    lateral (
      select least(told.units, greatest(told.invoiced, sum(line.confirmed - line.unsent), 0)) as units
      from ${orderLines} as line where line.order_id = told.order_id and line.product_id = ${productId}
    ) as counted
    where counted.units > 0
    order by told.first`,
  );
}

/** In any return, the recall's or not. Leftovers were never among the units sent. */
export function returnedOf(
  db: Db,
  { productId, lot }: Recall,
  kunnr?: string,
): Promise<ReturnedLine[]> {
  return db
    .select({
      kunnr: returns.kunnr,
      invoiceId: returnLines.invoiceId,
      awaitedOrderId: returnLines.awaitedOrderId,
      isPending: sql<boolean>`${returnLines.approved} is null`,
      units: sql<number>`coalesce(${returnLines.approved}, ${returnLines.quantity})`,
    })
    .from(returnLines)
    .innerJoin(returns, eq(returns.id, returnLines.returnId))
    .where(
      and(
        kunnr ? eq(returns.kunnr, kunnr) : undefined,
        eq(returnLines.productId, productId),
        sql`upper(${returnLines.lot}) = upper(${lot})`,
        ne(returns.type, 'leftovers'),
        isNull(returns.deletedAt),
      ),
    );
}

export function unitsIn(rows: readonly { units: number }[] = []): number {
  return sumOf(rows, ({ units }) => units);
}
