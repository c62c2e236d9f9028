import { and, sql, type SQL } from 'drizzle-orm';
import type { SearchRequest } from '../../../src/core/contract/search';
import { isRanked } from '../../../src/core/rules/search';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { only, pageWindow, query } from '../../platform/database/sql';
import type { Onlooker } from '../offers/inForce';
import { isPublished } from '../published';
import { products, productSearch } from '../tables';
import { filtersOf } from './filters';
import { isListedFor, isMatch, type Match } from './match';
import { MAX_STEPS } from './ranking';

export interface Page {
  ids: number[];
  totalRows: number;
}

type Window = Record<'limit' | 'offset', unknown>;
type Prepared = (db: Db, values: Record<string, unknown>) => Promise<Page[]>;

/** A match's values, or placeholders for them. */
interface Scoring {
  ids: unknown;
  scales: unknown[][][];
}

const SORTS = { DES: productSearch.nameKey, LAB: productSearch.labKey, PVP: products.pvp };
const MATCH = { words: sql.placeholder('words'), ids: sql.placeholder('ids') };
const WINDOW = { limit: sql.placeholder('limit'), offset: sql.placeholder('offset') };

/** More than words and amounts can add up to. */
const POINTS_OF_A_CODE = 100_000;

const IS_LISTED = isListed(MATCH.ids);

const selectCount = preparedQuery<{ totalRows: number }, Pick<Match, 'words' | 'ids'>>(
  'count_matches',
  sql`select count(*) as "totalRows" from ${productSearch}
      where ${isPublished(productSearch.productId)} and ${isMatch(MATCH)} and ${IS_LISTED}`,
);

/** Nearly every search is a text alone, so each number of scales keeps its statement. */
const rankedPages: Prepared[] = [];

export async function countMatches(db: Db, match: Match): Promise<{ totalRows: number }> {
  return only(await selectCount(db, match));
}

export async function findPage(
  db: Db,
  request: SearchRequest,
  onlooker: Onlooker,
  match?: Match,
): Promise<Page> {
  const window = pageWindow({ PageIndex: request.skip, PageSize: request.take });
  const filters = filtersOf(request, onlooker);
  // Staff find retired products too.
  const listed = onlooker.pharmacy && isListed(match?.ids ?? []);
  const conditions = [match && isMatch(match), listed, ...filters];
  if (!match || !isRanked(request)) {
    const { propertyName = 'DES', orderType } = request;
    const sort = sql`${SORTS[propertyName]}`;
    return only(await query<Page>(db, selectPage(conditions, window, sort, orderType === 'D')));
  }
  if (listed && filters.length === 0) return findRankedPage(db, match, window);
  return only(await query<Page>(db, selectPage(conditions, window, scoreOf(match), true)));
}

function isListed(coded: unknown): SQL {
  return isListedFor(productSearch.isRetired, productSearch.productId, coded);
}

async function findRankedPage(db: Db, match: Match, window: Window): Promise<Page> {
  const { length } = match.scales;
  const select = (rankedPages[length] ??= prepareRankedPage(length));
  const steps = match.scales.flatMap((scale, index) =>
    stepNames(index).flatMap(([query, points], step) => [
      [query, scale[step]?.[0] ?? null],
      [points, scale[step]?.[1] ?? 0],
    ]),
  );
  return only(await select(db, { ...match, ...window, ...Object.fromEntries(steps) }));
}

function prepareRankedPage(length: number): Prepared {
  const scales = Array.from({ length }, (_, index) =>
    stepNames(index).map((names) => names.map((name) => sql.placeholder(name))),
  );
  const score = scoreOf({ ids: MATCH.ids, scales });
  return preparedQuery(
    `ranked_page_${length}`,
    selectPage([isMatch(MATCH), IS_LISTED], WINDOW, score, true),
  );
}

function stepNames(scale: number): [query: string, points: string][] {
  return Array.from({ length: MAX_STEPS }, (_, step) => [
    `query_${scale}_${step}`,
    `points_${scale}_${step}`,
  ]);
}

function scoreOf({ ids, scales }: Scoring): SQL {
  const { productId, words, extras } = productSearch;
  const points = scales.map((scale) => {
    const steps = scale.map(
      ([query, earned]) => sql`when ${words} @@ ${query}::tsquery then ${earned}::int`,
    );
    return sql`case ${sql.join(steps, sql` `)} else 0 end`;
  });
  // Rows that earn nothing, such as a laboratory's whole list, tie and so go by name.
  return sql`coalesce(
    ${sql.raw(String(POINTS_OF_A_CODE))} - array_position(${sql.param(ids)}::bigint[], ${productId}),
    greatest(${sql.join([...points, sql`-${extras}`], sql` + `)}, 0))`;
}

function selectPage(
  conditions: (SQL | undefined)[],
  { limit, offset }: Window,
  sort: SQL,
  isDescending: boolean,
): SQL {
  const direction = sql.raw(isDescending ? 'desc' : 'asc');
  // The planner drops the join when no filter or sort needs it.
  return sql`with found as (
      select ${productSearch.productId} as id, ${productSearch.nameKey} as name, ${sort} as sort
      from ${productSearch} left join ${products} on ${products.id} = ${productSearch.productId}
      where ${and(isPublished(productSearch.productId), ...conditions)}
    )
    select (select count(*) from found) as "totalRows",
      to_jsonb(array(
        select id from found order by sort ${direction} nulls last, name, id
        limit ${limit} offset ${offset}
      )) as ids`;
}
