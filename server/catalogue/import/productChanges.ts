/** How an import's report shows what changes in products. */
import { sql } from 'drizzle-orm';
import type { ImportChanges } from '../../../src/core/contract/operator/imports';
import { printedBarcode } from '../../../src/core/rules/codes';
import { formatDate, formatInteger, formatPercent } from '../../../src/core/rules/format';
import type { OfferTier } from '../../../src/core/rules/price';
import type { Db } from '../../platform/database/Database';
import { idList } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import {
  differencesIn,
  type Changes,
  type Difference,
  type Shown,
} from '../../platform/imports/Changes';
import type { Stock } from '../stockFigures/stockAfter';
import { products } from '../tables';
import { OFFER_LABELS } from '../offers/offerColumns';
import { fullName } from '../toProductRow';
import { PRODUCT_LABELS } from './columns';
import type { Code } from './readCodes';
import type { ProductFields } from './readProducts';

/** Its subjects are products' ids, so that only the examples' names are ever fetched. */
export type ProductChanges = Changes<number>;

const SHOWN: Shown<ProductFields> = {
  // Most of a product's columns have their field's name.
  ...Object.fromEntries(Object.entries(PRODUCT_LABELS).map(([field, label]) => [field, [label]])),
  gtin: [PRODUCT_LABELS.barcode, printedBarcode],
  pvp: [PRODUCT_LABELS.price, formatCentavos],
  taxRate: [PRODUCT_LABELS.tax, formatPercent],
  isZeroRated: ['Gravado al 0%'],
  offerTiers: [OFFER_LABELS.discount, (tiers) => tiers.map(writeTier).join('; ')],
  offerEndsOn: [OFFER_LABELS.ends, formatDate],
  isTransfer: [OFFER_LABELS.transfer],
};

export function fieldDifferences(stored: ProductFields, given: ProductFields): Difference[] {
  return differencesIn(SHOWN, stored, given);
}

/** The barcode is shown with the product's fields. */
export function codeDifferences(stored: readonly Code[], given = stored): Difference[] {
  const { code: own, alfabeta, troquel } = PRODUCT_LABELS;
  return Object.entries({ own, alfabeta, troquel }).flatMap(([scheme, field]) => {
    const [before = null, after = null] = [stored, given].map((codes) => listOf(codes, scheme));
    return before === after ? [] : [{ field, before, after }];
  });
}

export function stockDifferences(stored: Stock, given: Stock): Difference[] {
  const [before, after] = [stored.centreStock, given.centreStock];
  if (!before || !after) {
    return [{ field: PRODUCT_LABELS.stock, before: writeStock(stored), after: writeStock(given) }];
  }
  const shown: Shown<typeof after> = Object.fromEntries(
    Object.keys(after).map((centre) => [centre, [`${PRODUCT_LABELS.stock} en ${centre}`]]),
  );
  return differencesIn(shown, before, after);
}

/** Call it before publishing, so that a renamed product has the same name as in a dry run. */
export async function reportChanges(db: Db, changes: ProductChanges): Promise<ImportChanges> {
  const named = await db
    .select({ id: products.id, name: products.name, presentation: products.presentation })
    .from(products)
    .where(sql`${products.id} = any(${idList(changes.subjects())})`);
  const names = new Map(named.map((product) => [product.id, fullName(product)]));
  return changes.report((id) => names.get(id) ?? String(id));
}

function listOf(codes: readonly Code[], scheme: string): string | null {
  const own = codes.filter((one) => one.scheme === scheme).map(({ code }) => code);
  return own.sort().join(', ') || null;
}

export function writeTier({ minimum, discountPercentage }: OfferTier): string {
  const from = minimum > 1 ? ` desde ${formatInteger(minimum)} unidades` : '';
  return formatPercent(discountPercentage) + from;
}

function writeStock({ stock, centreStock }: Stock): string {
  if (!centreStock) return stock === null ? 'Sin límite' : formatInteger(stock);
  const figures = Object.entries(centreStock).map(
    ([id, units]) => `${id}: ${formatInteger(units)}`,
  );
  return figures.sort().join('; ');
}
