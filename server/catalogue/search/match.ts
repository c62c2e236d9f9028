import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { idsByCode, idsByIdOrBarcode } from '../findProduct';
import { productSearch } from '../tables';
import { toTsQuery, wordsOf } from './words';

/** What a text finds: the products with its words, and those of its code. */
export type Match = { words: string | null; ids: readonly number[] };

const MAX_WORDS = 12;

export function typedWords(text: string): string[] {
  return wordsOf(text).slice(0, MAX_WORDS);
}

/** An id or a barcode is the whole answer. A shorter code could also be a strength, so both match. */
export async function matchText(db: Db, text: string): Promise<Match> {
  const exact = await idsByIdOrBarcode(db, text);
  if (exact.length > 0) return matchWords([], exact);
  const coded = /^\S*\d\S*$/.test(text) ? await idsByCode(db, text.toUpperCase()) : [];
  return matchWords(typedWords(text), coded);
}

export function matchWords(words: readonly string[], orIds: readonly number[] = []): Match {
  return { words: toTsQuery(words) || null, ids: orIds };
}

/** The condition on `productSearch`, of a match or of placeholders for one. */
export function isMatch({ words, ids }: Record<keyof Match, unknown>): SQL {
  return sql`(${productSearch.words} @@ ${words}::tsquery
    or ${productSearch.productId} = any(${sql.param(ids)}::bigint[]))`;
}
