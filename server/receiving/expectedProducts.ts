import { eq, sql } from 'drizzle-orm';
import type { ExpectedProduct } from '../../src/core/contract/receiving';
import { findCodes } from '../catalogue/matchCodes';
import { BARCODES, contentsOf, RECALLED_LOTS } from '../deliveries/contents';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import { groupBy, sumOf } from '../platform/sums';
import { unbilledSources } from '../returns/sources';
import type { BilledUnits } from './billing';
import { receptionEntries } from './tables';

/**
 * What the delivery carries, then whatever else was billed or counted with it. An ERP may bill more
 * than the order had, and then the pharmacy must expect what it pays for.
 */
export async function expectedProducts(
  db: Db,
  deliveryId: number,
  billed: readonly BilledUnits[],
): Promise<ExpectedProduct[]> {
  const { products: carried } = await contentsOf(db, deliveryId);
  const ownBills = groupBy(
    billed.filter(({ isShared }) => !isShared),
    (line) => line.productId,
  );
  const otherIds = new Set([...ownBills.keys(), ...(await countedIds(db, deliveryId))]);
  for (const { idProduct } of carried) otherIds.delete(Number(idProduct));
  const all = [
    ...carried.map(({ idProduct, productName, barcodes, recalledLots, units, lots }) => ({
      ...{ idProduct, productName, barcodes, recalledLots },
      expected: units,
      lots: lots.map((told) => ({
        lot: told.lot.toUpperCase(),
        expiresOn: told.expiresOn,
        units: told.units,
      })),
    })),
    ...(await uncarried(db, [...otherIds])),
  ];
  return all.map((product) => {
    const units = sumOf(ownBills.get(Number(product.idProduct)) ?? [], (line) => line.units);
    return { ...product, expected: Math.max(product.expected, units) };
  });
}

async function countedIds(db: Db, deliveryId: number): Promise<number[]> {
  const named = await db
    .selectDistinct({ gtin: receptionEntries.gtin, productId: receptionEntries.productId })
    .from(receptionEntries)
    .where(eq(receptionEntries.deliveryId, deliveryId));
  const gtins = named.flatMap(({ gtin }) => gtin ?? []);
  const scanned = await findCodes(db, gtins, ['gtin']);
  const ids = [
    ...named.flatMap(({ productId }) => productId ?? []),
    ...scanned.map(({ id }) => id),
  ];
  return ids.sort((one, other) => one - other);
}

async function uncarried(db: Db, ids: number[]): Promise<ExpectedProduct[]> {
  const sources = await unbilledSources(db, ids);
  if (sources.length === 0) return [];
  const facts = await query<Pick<ExpectedProduct, 'barcodes' | 'recalledLots'>>(
    db,
    sql`select ${BARCODES} as barcodes, ${RECALLED_LOTS} as "recalledLots"
      from unnest(${idList(sources.map(({ productId }) => productId))}) with ordinality as line(product_id, place)
      order by place`,
  );
  return sources.map(({ productId, productName }, at) => ({
    idProduct: String(productId),
    productName,
    barcodes: facts[at]?.barcodes ?? [],
    recalledLots: facts[at]?.recalledLots ?? [],
    expected: 0,
    lots: [],
  }));
}
