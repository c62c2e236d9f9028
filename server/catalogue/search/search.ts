import type { SearchRequest, SearchResult } from '../../../src/core/contract/search';
import { isSearchable, MIN_SEARCH_LENGTH } from '../../../src/core/rules/search';
import type { Db } from '../../platform/database/Database';
import { invalid } from '../../platform/Refusal';
import { productRows } from '../productRows';
import type { Viewer } from '../Viewer';
import { buyerOf, lastPurchases, NO_BUYER, type Buyer } from './bought';
import { filtersOf } from './filters';
import { countMatches, findPage, type Page } from './findPage';
import { interpret } from './interpret';
import type { Match } from './match';

type Answer = Pick<SearchResult, 'correctedText' | 'ignoredWord'> & { found: Page };

/** `withPurchases` is for a caller who may see the pharmacy's orders, as even the rows' order tells of them. */
export async function search(
  db: Db,
  viewer: Viewer,
  request: SearchRequest,
  { withPurchases = false } = {},
): Promise<SearchResult> {
  if (!isSearchable(request)) {
    throw invalid(`Escribí al menos ${MIN_SEARCH_LENGTH} caracteres o elegí un filtro.`);
  }
  const buyer = withPurchases ? buyerOf(viewer, request.rankedAt) : NO_BUYER;
  const { found, correctedText, ignoredWord } = await answer(db, viewer, request, buyer);
  const [rows, last] = await Promise.all([
    productRows(db, viewer, found.ids),
    lastPurchases(db, buyer, found.ids),
  ]);
  return {
    rowList: rows.map((row) => Object.assign(row, { lastPurchase: last.get(row.id) })),
    totalRows: found.totalRows,
    correctedText,
    ignoredWord,
    rankedAt:
      withPurchases && found.totalRows > 0
        ? new Date(buyer.rankedAt ?? viewer.now).getTime()
        : undefined,
  };
}

async function answer(
  db: Db,
  viewer: Viewer,
  request: SearchRequest,
  buyer: Buyer,
): Promise<Answer> {
  const { pharmacy } = viewer;
  const text = request.searchText?.trim();
  const find = (match?: Match): Promise<Page> => findPage(db, request, viewer, match, buyer);
  if (!text) return { found: await find() };
  if (filtersOf(request, viewer).length === 0) return interpret(db, pharmacy, text, find);
  const reading = await interpret(db, pharmacy, text, (match) => countMatches(db, match));
  const found = await find(reading.match);
  return found.totalRows > 0 ? { ...reading, found } : { found };
}
