import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Pharmacy } from '../../accounts/caller';
import type { Db } from '../../platform/database/Database';
import { idsByAnyCode, idsByCode, idsByIdOrBarcode } from '../findProduct';
import { linkedProducts } from '../marks/links';
import { productSearch } from '../tables';
import { brandScaleOf, scalesOf, type Scale } from './ranking';
import { requiredBy } from './required';
import { parseQuery, type Query } from './parseQuery';

/** What a text finds: the products with its words, and those of its code. */
export interface Match {
  words: string | null;
  /** These come first, in this order. */
  ids: readonly number[];
  scales: Scale[];
  /** Counts only for what the pharmacy buys. */
  brandScale?: Scale;
}

/**
 * The pharmacy's own code comes first, as in an order file. An id, a barcode or a distributor's code
 * like `A200` is the rest of the answer. Any other could also be a strength, or B12, so both match.
 */
export async function matchText(
  db: Db,
  pharmacy: Pharmacy | undefined,
  text: string,
): Promise<Match> {
  const own = pharmacy ? (await linkedProducts(db, pharmacy, [text])).values() : [];
  const exact = await (/^(?=.*\d)(?=.*[a-z])\S{4,}$/i.test(text) ? idsByAnyCode : idsByIdOrBarcode)(
    db,
    text,
  );
  if (exact.length > 0) return { words: null, ids: [...own, ...exact], scales: [] };
  const coded = /^\S*\d\S*$/.test(text) ? await idsByCode(db, text.toUpperCase()) : [];
  return { ...matchQuery(parseQuery(text)), ids: [...own, ...coded] };
}

export function matchQuery(query: Query): Match {
  return {
    words: requiredBy(query),
    ids: [],
    scales: scalesOf(query),
    brandScale: brandScaleOf(query),
  };
}

/** The condition on `productSearch`, of a match or of a prepared statement's names for one. */
export function isMatch({ words, ids }: Record<'words' | 'ids', unknown>): SQL {
  return sql`(${productSearch.words} @@ ${words}::tsquery
    or ${productSearch.productId} = any(${sql.param(ids)}::bigint[]))`;
}

/** A retired product is found only by its code, so that whoever orders it is told. */
export function isListedFor(isRetired: SQLWrapper, id: SQLWrapper, coded: unknown): SQL {
  return sql`(not ${isRetired} or ${id} = any(${sql.param(coded)}::bigint[]))`;
}
