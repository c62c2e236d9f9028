/** What a history's search box finds: a document by its number, or by one line's product, code or lot. */

import type { SQL, SQLWrapper } from 'drizzle-orm';
import { and, or, sql } from 'drizzle-orm';
import { isMatch, matchText } from '../../catalogue/search/match';
import { productSearch } from '../../catalogue/tables';
import type { UserContext } from '../../platform/http/route';
import { hasWords } from '../../platform/listFilters';

/** A list's columns, as seen from one line of a document. */
interface Searched {
  productId: SQLWrapper;
  productName: SQLWrapper;
  /** Each is a number, barcode or lot, or several with commas between them. */
  codes: SQLWrapper[];
}

/** No strength or box size is this long, so such a word is a document's number or a barcode. */
const LONG_NUMBER = /(?<!\S)\d{7,}(?!\S)/;

/** The condition on a line, or nothing without a text. Products match as in the catalogue's search. */
export async function lineMatches(
  { db, caller, input }: UserContext<{ searchText?: string }>,
  line: Searched,
): Promise<SQL | undefined> {
  const text = input.searchText?.trim();
  if (!text) return undefined;
  const isProduct = async (words: string): Promise<SQL | undefined> =>
    or(
      sql`exists (select from ${productSearch} where ${productSearch.productId} = ${line.productId}
        and ${isMatch(await matchText(db, caller.pharmacy, words))})`,
      // A charge is no product, and a product may have been renamed since.
      /\d/.test(words) ? undefined : hasWords(words, line.productName),
    );
  const [number] = LONG_NUMBER.exec(text) ?? [];
  const rest = text.replace(LONG_NUMBER, '').trim();
  return or(
    hasCode(line, text),
    await isProduct(text),
    number && rest ? and(hasCode(line, number), await isProduct(rest)) : undefined,
  );
}

/** A whole code, or a whole part of one such as the serial of a fiscal number, with any leading zeros. */
function hasCode({ codes }: Searched, text: string): SQL | undefined {
  const parts = text.toUpperCase().match(/[\p{L}]+|\d+/gu);
  if (!parts) return undefined;
  const written = parts.map((part) => part.replace(/^0*(?=\d)/, '0*'));
  const pattern = `(^|[^[:alnum:]])${written.reduce(joinParts)}($|[^[:alnum:]])`;
  return sql`upper(concat_ws(', ', ${sql.join(codes, sql`, `)})) ~ ${pattern}`;
}

/** Two numbers need something between them, or `3 201` would be found in `3201`. */
function joinParts(before: string, part: string): string {
  return `${before}[ ./_-]${/\d$/.test(before) && /^\d/.test(part) ? '+' : '*'}${part}`;
}
