/**
 * An import adds its new products in batches, with ids above a mark, and then raises the mark. So
 * they appear all at once without a long transaction. Whatever finds products must check the mark.
 */
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { defineSetting, inSql } from '../platform/settings';

/** Ids have ten digits, a length that no barcode, troquel or Alfabeta number has. */
export const FIRST_PRODUCT_ID = 1_000_000_001;

export const lastPublishedId = defineSetting('catalogue.lastPublishedId', FIRST_PRODUCT_ID - 1);

export function isPublished(productId: SQLWrapper): SQL {
  // The `+ 0` keeps the planner from walking the id's index, which every row would pass.
  return sql`${productId} + 0 <= (select ${inSql(lastPublishedId)}::bigint)`;
}
