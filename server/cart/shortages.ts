import { and, eq, gte, ne, or } from 'drizzle-orm';
import { orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { earlier } from '../platform/time';

/** Units of a product that a pharmacy asked for, did not get for want of stock, and has not ordered again. */
export interface Shortage {
  productId: number;
  /** The last order that lacked any, and when. */
  orderId: number;
  at: Date;
  missing: number;
}

/** An order's line as it was confirmed, or its units that were then not sent. */
type LineOutcome = Omit<Shortage, 'missing'> & { asked: number; lacked: number };

const DAYS_KEPT = 7;
/** How long after an order its unsent units are still looked for. */
const DAYS_TO_SHIP = 30;

/** Those of the last week, newest first. Each unit asked for again takes the place of one that was lacking. */
export async function shortagesOf(db: Db, kunnr: string, now: Date): Promise<Shortage[]> {
  const shortages = new Map<number, Shortage>();
  for (const { asked, lacked, ...outcome } of await lineOutcomesOf(db, kunnr, now)) {
    const known = shortages.get(outcome.productId);
    const missing = Math.max(0, (known?.missing ?? 0) - asked) + lacked;
    shortages.set(outcome.productId, {
      ...(lacked === 0 && known ? known : outcome),
      missing,
    });
  }
  return [...shortages.values()]
    .filter(({ missing }) => missing > 0)
    .sort((one, other) => other.orderId - one.orderId || one.productId - other.productId);
}

/** Oldest first. */
async function lineOutcomesOf(db: Db, kunnr: string, now: Date): Promise<LineOutcome[]> {
  const since = earlier(now, DAYS_KEPT, 'days');
  const { productId, orderId, ordered, confirmed, reason, unsent, unsentAt } = orderLines;
  const lines = await db
    .select({
      productId,
      orderId,
      ordered,
      confirmed,
      reason,
      unsent,
      unsentAt,
      createdAt: orders.createdAt,
    })
    .from(orders)
    .innerJoin(orderLines, eq(orderId, orders.id))
    .where(
      and(
        eq(orders.kunnr, kunnr),
        ne(orders.status, 'cancelled'),
        gte(orders.createdAt, earlier(now, DAYS_KEPT + DAYS_TO_SHIP, 'days')),
        or(gte(orders.createdAt, since), gte(unsentAt, since)),
      ),
    )
    .orderBy(orderId);
  const outcomes = lines.flatMap((line): LineOutcome[] => {
    const { productId, orderId } = line;
    const lacked = line.reason === 'stock' ? line.ordered - line.confirmed : 0;
    const placed = {
      productId,
      orderId,
      at: line.createdAt,
      asked: line.confirmed + lacked,
      lacked,
    };
    return line.unsentAt
      ? [placed, { ...placed, at: line.unsentAt, asked: 0, lacked: line.unsent }]
      : [placed];
  });
  return outcomes
    .filter(({ at }) => at >= since)
    .sort((one, other) => one.at.getTime() - other.at.getTime());
}
