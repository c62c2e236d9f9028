import { and, eq, gt, inArray } from 'drizzle-orm';
import type { WantedLine } from '../../src/core/contract/addMany';
import { toProductId } from '../../src/core/rules/codes';
import type { User } from '../accounts/caller';
import { withBranches } from '../accounts/pharmacies';
import { orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { toId } from '../platform/listFilters';
import { notFound } from '../platform/Refusal';

/** What an order of the user's pharmacy, or of a branch, asked for. */
export async function pastOrderLines(
  db: Db,
  user: User,
  { orderNumber, idProducts }: { orderNumber: string; idProducts?: string[] },
): Promise<WantedLine[]> {
  const kunnrs = (await withBranches(db, user.kunnr)).map(({ kunnr }) => kunnr);
  const orderId = toId(orderNumber);
  const lines = await db
    .select({ id: orderLines.productId, quantity: orderLines.ordered })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(eq(orders.id, orderId), inArray(orders.kunnr, kunnrs), gt(orderLines.ordered, 0)))
    .orderBy(orderLines.position);
  if (lines.length === 0) throw notFound('No encontramos ese pedido.', 'order_not_found');
  const chosen = idProducts && new Set(idProducts.map(toProductId));
  const wanted = lines.filter(({ id }) => chosen?.has(id) ?? true);
  if (chosen && (chosen.size === 0 || wanted.length < chosen.size)) {
    throw notFound('Elegí productos que estén en ese pedido.', 'not_in_order');
  }
  return wanted.map(({ id, quantity }) => ({ code: String(id), quantity }));
}
