import { gt } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import { exportChanges } from '../../src/core/contract/operator/erp';
import { orderRevisions } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { describeRevisions } from './describeOrders';
import { DEFAULT_TAKE, numberUntil, REVISIONS } from './numbering';

export async function changesAfter(
  db: Db,
  { after = 0, take = DEFAULT_TAKE }: InputOf<typeof exportChanges>,
): Promise<OutputOf<typeof exportChanges>> {
  const last = await numberUntil(db, after + take, REVISIONS);
  // Going on from there would skip changes unnoticed, as after restoring an older backup.
  if (after > last)
    throw invalid(`The cursor ${after} is past the last change's, ${last}.`, 'bad_cursor');
  const page = await db
    .select({ orderId: orderRevisions.orderId, revision: orderRevisions.revision })
    .from(orderRevisions)
    .where(gt(orderRevisions.sequence, after))
    .orderBy(orderRevisions.sequence)
    .limit(take);
  const described = await describeRevisions(db, page);
  const cursor = after + page.length;
  return {
    changes: described.map((change, index) => ({ sequence: after + index + 1, ...change })),
    cursor,
    hasMore: cursor < last,
  };
}
