import type { SearchRequest, SearchResult } from '../../../src/core/contract/search';
import { isSearchable, MIN_SEARCH_LENGTH } from '../../../src/core/rules/search';
import type { Db } from '../../platform/database/Database';
import { invalid } from '../../platform/Refusal';
import { productRows, type Viewer } from '../productRows';
import { findPage, type Page } from './findPage';
import { matchText, matchWords, typedWords, type Match } from './match';
import { correctTypos } from './typos';

export async function search(
  db: Db,
  viewer: Viewer,
  request: SearchRequest,
): Promise<SearchResult> {
  if (!isSearchable(request)) {
    throw invalid(`Escribí al menos ${MIN_SEARCH_LENGTH} caracteres o elegí un filtro.`);
  }
  const text = request.searchText?.trim() ?? '';
  const find = (match?: Match): Promise<Page> => findPage(db, request, viewer.now, match);
  let page = await find(text ? await matchText(db, text) : undefined);
  let correctedText: string | undefined;
  if (page.totalRows === 0) {
    const typed = typedWords(text);
    const corrected = await correctTypos(db, typed);
    if (corrected.join() !== typed.join()) page = await find(matchWords(corrected));
    if (page.totalRows > 0) correctedText = corrected.join(' ');
  }
  const rowList = await productRows(db, viewer, page.ids);
  return { rowList, totalRows: page.totalRows, correctedText };
}
