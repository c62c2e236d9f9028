import { and, sql, type SQL } from 'drizzle-orm';
import type { SearchRequest } from '../../../src/core/contract/search';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { only, pageWindow, query } from '../../platform/database/sql';
import { isPublished } from '../published';
import { products, productSearch } from '../tables';
import { filtersOf } from './filters';
import { isMatch, type Match } from './match';

export interface Page {
  ids: number[];
  totalRows: number;
}

type Window = ReturnType<typeof pageWindow>;

const SORTS = { DES: productSearch.nameKey, LAB: productSearch.labKey, PVP: products.pvp };

/** Nearly every search is a text alone, sorted by name. */
const findPlainPage = preparedQuery<Page, Match & Window>(
  'find_plain_page',
  selectPage([isMatch({ words: sql.placeholder('words'), ids: sql.placeholder('ids') })], {
    limit: sql.placeholder('limit'),
    offset: sql.placeholder('offset'),
  }),
);

export async function findPage(
  db: Db,
  request: SearchRequest,
  now: Date,
  match?: Match,
): Promise<Page> {
  const window = pageWindow({ PageIndex: request.skip, PageSize: request.take });
  const filters = filtersOf(request, now);
  const { propertyName = 'DES', orderType } = request;
  if (match && filters.length === 0 && propertyName === 'DES' && orderType !== 'D') {
    return only(await findPlainPage(db, { ...match, ...window }));
  }
  return only(
    await query<Page>(db, selectPage([match && isMatch(match), ...filters], window, request)),
  );
}

function selectPage(
  conditions: (SQL | undefined)[],
  { limit, offset }: Record<keyof Window, unknown>,
  { propertyName = 'DES', orderType }: Pick<SearchRequest, 'propertyName' | 'orderType'> = {},
): SQL {
  const direction = sql.raw(orderType === 'D' ? 'desc' : 'asc');
  // The planner drops the join when no filter or sort needs it.
  return sql`with found as (
      select ${productSearch.productId} as id, ${productSearch.nameKey} as name,
        ${SORTS[propertyName]} as sort
      from ${productSearch} left join ${products} on ${products.id} = ${productSearch.productId}
      where ${and(isPublished(productSearch.productId), ...conditions)}
    )
    select (select count(*) from found) as "totalRows",
      to_jsonb(array(
        select id from found order by sort ${direction} nulls last, name, id
        limit ${limit} offset ${offset}
      )) as ids`;
}
