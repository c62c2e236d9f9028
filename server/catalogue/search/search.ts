import { and, sql, type SQL } from 'drizzle-orm';
import type { SearchRequest, SearchResult } from '../../../src/core/contract/search';
import { isSearchable, MIN_SEARCH_LENGTH } from '../../../src/core/rules/search';
import type { Db } from '../../platform/database/Database';
import { idList, only, pageWindow, query } from '../../platform/database/sql';
import { invalid } from '../../platform/Refusal';
import { idsByCode, idsByIdOrBarcode } from '../findProduct';
import { productRows, type Viewer } from '../productRows';
import { isPublished } from '../published';
import { products, productSearch } from '../tables';
import { filtersOf } from './filters';
import { correctTypos } from './typos';
import { toTsQuery, wordsOf } from './words';

interface Page {
  ids: number[];
  totalRows: number;
}

const MAX_WORDS = 12;

const SORTS = { DES: productSearch.nameKey, LAB: productSearch.labKey, PVP: products.pvp };

export async function search(
  db: Db,
  viewer: Viewer,
  request: SearchRequest,
): Promise<SearchResult> {
  if (!isSearchable(request)) {
    throw invalid(`Escribí al menos ${MIN_SEARCH_LENGTH} caracteres o elegí un filtro.`);
  }
  const text = request.searchText?.trim() ?? '';
  const find = (match?: SQL): Promise<Page> => findPage(db, request, viewer.now, match);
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

function typedWords(text: string): string[] {
  return wordsOf(text).slice(0, MAX_WORDS);
}

/** An id or a barcode is the whole answer. A shorter code could also be a strength, so both match. */
export async function matchText(db: Db, text: string): Promise<SQL> {
  const exact = await idsByIdOrBarcode(db, text);
  if (exact.length > 0) return matchIds(exact);
  const byWords = matchWords(typedWords(text));
  const coded = /^\S*\d\S*$/.test(text) ? await idsByCode(db, text.toUpperCase()) : [];
  return coded.length > 0 ? sql`(${byWords} or ${matchIds(coded)})` : byWords;
}

function matchIds(ids: readonly number[]): SQL {
  return sql`${productSearch.productId} = any(${idList(ids)})`;
}

function matchWords(words: readonly string[]): SQL {
  if (words.length === 0) return sql`false`;
  return sql`${productSearch.words} @@ ${toTsQuery(words)}::tsquery`;
}

async function findPage(db: Db, request: SearchRequest, now: Date, match?: SQL): Promise<Page> {
  const { limit, offset } = pageWindow({ PageIndex: request.skip, PageSize: request.take });
  const direction = sql.raw(request.orderType === 'D' ? 'desc' : 'asc');
  // The planner drops the join when no filter or sort needs it.
  return only(
    await query<Page>(
      db,
      sql`with found as (
        select ${productSearch.productId} as id, ${productSearch.nameKey} as name,
          ${SORTS[request.propertyName ?? 'DES']} as sort
        from ${productSearch} left join ${products} on ${products.id} = ${productSearch.productId}
        where ${and(match, isPublished(productSearch.productId), ...filtersOf(request, now))}
      )
      select (select count(*) from found) as "totalRows",
        to_jsonb(array(
          select id from found order by sort ${direction} nulls last, name, id
          limit ${limit} offset ${offset}
        )) as ids`,
    ),
  );
}
