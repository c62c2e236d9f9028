import { and, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SearchRequest } from '../../../src/core/contract/search';
import { isRanked } from '../../../src/core/rules/search';
import type { Db } from '../../platform/database/Database';
import { preparedQuery, type PreparedRead } from '../../platform/database/prepared';
import { only, pageWindow, query } from '../../platform/database/sql';
import type { AnyViewer } from '../offers/inForce';
import { isPublished } from '../published';
import { products, productSearch } from '../tables';
import { NO_BUYER, selectHabits, type Buyer } from './bought';
import { filtersOf } from './filters';
import { isListedFor, isMatch, type Match } from './match';
import { MAX_STEPS } from './ranking';

export interface Page {
  ids: number[];
  totalRows: number;
}

type Window = Record<'limit' | 'offset', unknown>;
type Conditions = (SQL | undefined)[];
type Values = Record<string, unknown>;

/** A match's values, or a prepared statement's names for them. */
interface Scoring {
  ids: unknown;
  scales: unknown[][][];
  brandScale?: unknown[][];
}

const SORTS = { DES: productSearch.nameKey, LAB: productSearch.labKey, PVP: products.pvp };
const MATCH = { words: 'tsquery', ids: 'bigint[]' };
const WINDOW = { limit: 'int', offset: 'bigint' };
const BUYER = { kunnr: 'text', month: 'date', rankedAt: 'timestamptz' };

/** More than words and amounts can add up to. */
const POINTS_OF_A_CODE = 100_000;

const selectCount = preparedQuery<{ totalRows: number }, Pick<Match, 'words' | 'ids'>>(
  'count_matches',
  MATCH,
  (match) => sql`select count(*) as "totalRows" from ${productSearch}
      where ${isPublished(productSearch.productId)} and ${isMatch(match)} and ${isListed(match.ids)}`,
);

/** Nearly every search is a text alone, so each number of scales keeps its statement. */
const rankedPages: PreparedRead<Page, Values>[] = [];

export async function countMatches(db: Db, match: Match): Promise<{ totalRows: number }> {
  return only(await selectCount(db, match));
}

export async function findPage(
  db: Db,
  request: SearchRequest,
  viewer: AnyViewer,
  match?: Match,
  buyer = NO_BUYER,
): Promise<Page> {
  const window = pageWindow({ PageIndex: request.skip, PageSize: request.take });
  const filters = filtersOf(request, viewer);
  // Staff find retired products too.
  const listed = viewer.pharmacy && isListed(match?.ids ?? []);
  const conditions = [match && isMatch(match), listed, ...filters];
  if (!match || !isRanked(request))
    return only(await query<Page>(db, selectSorted(conditions, window, request)));
  if (listed && filters.length === 0) return findRankedPage(db, match, window, buyer);
  return only(await query<Page>(db, selectRanked(conditions, window, match, buyer)));
}

function isListed(coded: unknown): SQL {
  return isListedFor(productSearch.isRetired, productSearch.productId, coded);
}

async function findRankedPage(db: Db, match: Match, window: Window, buyer: Buyer): Promise<Page> {
  const { words, ids, scales, brandScale = [] } = match;
  const select = (rankedPages[scales.length] ??= prepareRankedPage(scales.length));
  const values: Values = { words, ids, ...window, ...buyer };
  [brandScale, ...scales].forEach((scale, index) =>
    scale.forEach(([query, points], step) => {
      const [queryName, pointsName] = stepNames(index, step);
      values[queryName] = query;
      values[pointsName] = points;
    }),
  );
  return only(await select(db, values));
}

/** A step that a scale lacks is null, and matches nothing. */
function prepareRankedPage(length: number): PreparedRead<Page, Values> {
  const names = Array.from({ length: length + 1 }, (_, index) =>
    Array.from({ length: MAX_STEPS }, (_, step) => stepNames(index, step)),
  );
  const types: Record<string, string> = { ...MATCH, ...WINDOW, ...BUYER };
  for (const [query, points] of names.flat())
    Object.assign(types, { [query]: 'tsquery', [points]: 'int' });
  return preparedQuery(`ranked_page_${length}`, types, (given) => {
    const { words, ids, limit, offset, kunnr, month, rankedAt } = given;
    const [brandScale, ...scales] = names.map((scale) =>
      scale.map((step) => step.map((name) => given[name])),
    );
    const conditions = [isMatch({ words, ids }), isListed(ids)];
    const buyer = { kunnr, month, rankedAt };
    return selectRanked(conditions, { limit, offset }, { ids, scales, brandScale }, buyer);
  });
}

function stepNames(scale: number, step: number): [query: string, points: string] {
  return [`query_${scale}_${step}`, `points_${scale}_${step}`];
}

/** Null for a row that matches none of the steps. */
function pointsOn(scale: unknown[][], words: SQLWrapper): SQL {
  const steps = scale.map(
    ([query, earned]) => sql`when ${words} @@ ${query}::tsquery then ${earned}::int`,
  );
  return steps.length > 0 ? sql`case ${sql.join(steps, sql` `)} end` : sql`null::int`;
}

function scoreOf({ ids, scales }: Scoring): SQL {
  const { productId, words, extras } = productSearch;
  const points = scales.map((scale) => sql`coalesce(${pointsOn(scale, words)}, 0)`);
  // Rows that earn nothing, such as a laboratory's whole list, tie.
  return sql`coalesce(
    ${sql.raw(String(POINTS_OF_A_CODE))} - array_position(${sql.param(ids)}::bigint[], ${productId}),
    greatest(${sql.join([...points, sql`-${extras}`], sql` + `)}, 0))`;
}

/** The best match first, and among equals what the buyer buys the most of. */
function selectRanked(
  conditions: Conditions,
  window: Window,
  scoring: Scoring,
  buyer: Record<keyof Buyer, unknown>,
): SQL {
  const { ids, brandScale = [] } = scoring;
  const habit = sql`((select habits from bought) -> id::text)::float8`;
  const brandBonus = sql`select extras + ${pointsOn(brandScale, sql`words`)} from ${productSearch}
    where product_id = found.id and product_id <> all(${sql.param(ids)}::bigint[])`;
  const order = sql`sort + case when ${habit} is null then 0 else coalesce((${brandBonus}), 0) end desc,
    ${habit} desc nulls last`;
  return sql`with ${found(conditions, scoreOf(scoring))},
    bought(habits) as materialized (${selectHabits(sql`array(select id from found)`, buyer)})
    ${selectPage(order, window)}`;
}

function selectSorted(conditions: Conditions, window: Window, request: SearchRequest): SQL {
  const { propertyName = 'DES', orderType } = request;
  const order = sql.raw(`sort ${orderType === 'D' ? 'desc' : 'asc'} nulls last`);
  return sql`with ${found(conditions, SORTS[propertyName])} ${selectPage(order, window)}`;
}

function found(conditions: Conditions, sort: SQLWrapper): SQL {
  // The planner drops the join when no filter or sort needs it.
  return sql`found as (
    select ${productSearch.productId} as id, ${productSearch.nameKey} as name, ${sort} as sort
    from ${productSearch} left join ${products} on ${products.id} = ${productSearch.productId}
    where ${and(isPublished(productSearch.productId), ...conditions)})`;
}

/** Of the rows that were `found`. Those that tie go by name. */
function selectPage(order: SQL, { limit, offset }: Window): SQL {
  return sql`select (select count(*) from found) as "totalRows",
    to_jsonb(array(select id from found order by ${order}, name, id limit ${limit} offset ${offset})) as ids`;
}
