import { and, sql, type SQL } from 'drizzle-orm';
import type { Dimension, Facets } from '../../../src/core/contract/finding';
import type { SearchRequest } from '../../../src/core/contract/search';
import type { Db } from '../../platform/database/Database';
import { query } from '../../platform/database/sql';
import { sumOf } from '../../platform/sums';
import { isOnOffer } from '../offers/inForce';
import type { Viewer } from '../Viewer';
import { isPublished } from '../published';
import { products, productSearch } from '../tables';
import { DIMENSIONS, filtersOf } from './filters';
import { countMatches } from './findPage';
import { interpret } from './interpret';
import { isListedFor, isMatch } from './match';

type Counts = Facets['flags'] & Record<'count' | 'offers' | 'unmissable', number>;
type Group = Record<Dimension, string | null> & Counts;

const NAMES = Object.keys(DIMENSIONS) as Dimension[];
const byName = new Intl.Collator('es').compare;

/** The values that a search can be narrowed to, with their counts. */
export async function facetsOf(
  db: Db,
  { pharmacy, now }: Viewer,
  request: SearchRequest,
): Promise<Facets> {
  const text = request.searchText?.trim();
  const reading = text && (await interpret(db, pharmacy, text, (tried) => countMatches(db, tried)));
  const match = reading ? isMatch(reading.match) : undefined;
  const open = { ...request, ...Object.fromEntries(NAMES.map((name) => [name, undefined])) };
  const isListed = isListedFor(products.isRetired, products.id, reading ? reading.match.ids : []);
  const groups = await groupsOf(
    db,
    { pharmacy, now },
    and(isPublished(products.id), isListed, ...filtersOf(open, { pharmacy, now })),
    match,
  );
  const passing = (except?: Dimension): Group[] =>
    groups.filter((group) =>
      NAMES.every((name) => name === except || !request[name] || request[name] === group[name]),
    );
  const found = passing();
  const sum = (name: keyof Counts): number => sumOf(found, (group) => group[name]);
  return {
    values: NAMES.flatMap((dimension) => countValues(dimension, passing(dimension))),
    flags: { news: sum('news'), fragrance: sum('fragrance'), healthy: sum('healthy') },
    types: { All: sum('count'), Offers: sum('offers'), Unmissable: sum('unmissable') },
  };
}

/** One pass counts each combination of values, and every dimension's counts are sums of those. */
function groupsOf(db: Db, viewer: Viewer, filters: SQL | undefined, match?: SQL): Promise<Group[]> {
  const columns = NAMES.map((name) => sql`${DIMENSIONS[name]} as ${sql.identifier(name)}`);
  const matches =
    match &&
    sql`${products.id} in (select ${productSearch.productId} from ${productSearch} where ${match})`;
  return query<Group>(
    db,
    sql`select ${sql.join(columns, sql`, `)}, count(*) as count,
          count(*) filter (where ${products.isNew}) as news,
          count(*) filter (where ${products.isFragrance}) as fragrance,
          count(*) filter (where ${products.isHealthy}) as healthy,
          count(*) filter (where ${isOnOffer(viewer)}) as offers,
          count(${products.unmissableGroup}) as unmissable
        from ${products} where ${and(filters, matches)}
        group by ${sql.join(Object.values(DIMENSIONS), sql`, `)}`,
  );
}

function countValues(dimension: Dimension, groups: readonly Group[]): Facets['values'] {
  const counts = new Map<string, number>();
  for (const { [dimension]: value, count } of groups) {
    if (value) counts.set(value, (counts.get(value) ?? 0) + count);
  }
  return [...counts]
    .sort(([a], [b]) => byName(a, b))
    .map(([value, count]) => ({ dimension, value, count }));
}
