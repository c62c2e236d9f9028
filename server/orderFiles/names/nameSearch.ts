/** The catalogue's search, as one file uses it: each name once, and only so many. */
import type { Product } from '../../../src/core/contract/product';
import { MAX_NAMED_LINES } from '../../../src/core/rules/orderFile';
import type { Viewer } from '../../catalogue/Viewer';
import { spellingsOf } from '../../catalogue/search/required';
import { search } from '../../catalogue/search/search';
import { parseQuery } from '../../catalogue/search/parseQuery';
import { tokensOf } from '../../catalogue/search/words';
import type { Db } from '../../platform/database/Database';
import { nameKey } from './choices';

export interface Found {
  text: string;
  /** The best first. */
  products: Product[];
  total: number;
  /** They have all that was written: the search corrected nothing, and left nothing out. */
  isExact: boolean;
  /** The first word is a product's brand or drug in full, as `Ana` is not of Anaflex. */
  isWholeName: boolean;
}

export interface NameSearch {
  find(text: string): Promise<Found>;
  /** Whether one more line that is likelier chat or a code may still be tried as a name. */
  mayTry(): boolean;
}

const MAX_CANDIDATES = 8;

export function nameSearch(db: Db, viewer: Viewer): NameSearch {
  const results = new Map<string, Found>();
  let tries = 0;
  return {
    mayTry: () => ++tries <= MAX_NAMED_LINES,
    async find(text) {
      const found = results.get(nameKey(text)) ?? (await lookUp(db, viewer, text));
      results.set(nameKey(text), found);
      return found;
    },
  };
}

/** A drug's name does not stand for a mixture that has it. */
export function isClear({ text, products: [product], total, isExact }: Found): boolean {
  if (!product || total > 1 || !isExact) return false;
  const { productName, drug } = product;
  return leadsIn(text, drug.includes('+') ? productName : `${productName} ${drug}`);
}

async function lookUp(db: Db, viewer: Viewer, text: string): Promise<Found> {
  const { rowList, totalRows, correctedText } = await search(db, viewer, {
    searchText: text,
    take: MAX_CANDIDATES,
  });
  return {
    text,
    products: rowList,
    total: totalRows,
    isExact: totalRows > 0 && !correctedText,
    isWholeName: rowList.some(({ productName, drug }) =>
      leadsIn(text, `${productName.split(' ')[0]} ${drug}`),
    ),
  };
}

function leadsIn(text: string, productWords: string): boolean {
  const { lead } = parseQuery(text);
  const known = new Set(tokensOf(productWords).flatMap(spellingsOf));
  return !!lead && spellingsOf(lead).some((word) => known.has(word));
}
