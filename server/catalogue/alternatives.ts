/** Products that could stand in for one. `search/likeness.ts` says which are alike. */
import { sql } from 'drizzle-orm';
import type { Alternative } from '../../src/core/contract/finding';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import { groupBy } from '../platform/sums';
import { productsById } from './productRows';
import type { Viewer } from './Viewer';
import { isPublished } from './published';
import { inStockAt, IS_ON_SALE } from './stock';
import { products, productSearch } from './tables';
import type { StockedProduct } from './toProductRow';

type Offered = Alternative & { product: StockedProduct };

interface Candidate {
  standsFor: number;
  id: number;
  units: number;
}

const MAX_SHOWN = 20;

const UNITS = sql`case when ${products.packageUnits} > 1 then ${products.packageUnits} else ${productSearch.boxCount} end`;

/** For a retired product that has a successor, that alone. */
export async function alternativesTo(db: Db, viewer: Viewer, id: number): Promise<Alternative[]> {
  return ((await alternativesToEach(db, viewer, [id])).get(id) ?? []).slice(0, MAX_SHOWN);
}

/**
 * By product id, the pharmacy's cheapest dose first. With `most`, only so many of each are priced:
 * those with the cheapest dose at the public's price.
 */
export async function alternativesToEach(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
  most?: number,
): Promise<Map<number, Offered[]>> {
  if (ids.length === 0) return new Map();
  const candidates = await onOffer(db, viewer, ids, most);
  const rowOf = await productsById(db, viewer, [...new Set(candidates.map(({ id }) => id))]);
  const offers = candidates.flatMap(({ standsFor, id, units }) => {
    const product = rowOf.get(id);
    if (!product) return [];
    const exact = product.discountPrice / units;
    return { standsFor, exact, product, units, unitPrice: Math.round(exact * 100) / 100 };
  });
  offers.sort((one, other) => one.exact - other.exact);
  return groupBy(offers, ({ standsFor }) => standsFor);
}

/** What the pharmacy can buy now of each product's successor, or else of those like it. */
function onOffer(
  db: Db,
  { pharmacy }: Viewer,
  ids: readonly number[],
  most?: number,
): Promise<Candidate[]> {
  const sellable = sql`select ${products.id}, ${UNITS} as units, ${products.pvp}::float8 / (${UNITS}) as dose
    from ${productSearch} join ${products} on ${products.id} = ${productSearch.productId}
    where ${isPublished(products.id)} and ${IS_ON_SALE} and ${inStockAt(pharmacy.centreId)}
      and (${!!pharmacy.gln}::boolean or not ${products.isTraceable})`;
  return query<Candidate>(
    db,
    sql`select wanted.id as "standsFor", found.id, found.units
      from ${products} as wanted join ${productSearch} as entry on entry.product_id = wanted.id, lateral (
        ${sellable} and ${products.id} = wanted.successor_id
        union all
        ${sellable} and wanted.successor_id is null and ${productSearch.likeness} = entry.likeness
          and ${products.id} <> wanted.id
        order by dose, id limit ${most ?? null}) as found
      where wanted.id = any(${idList(ids)})
      order by found.id`,
  );
}
