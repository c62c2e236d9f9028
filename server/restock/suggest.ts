/** Turns what is due, and the faltas, into quantities that the pharmacy can order now. */
import { eq } from 'drizzle-orm';
import type { Product } from '../../src/core/contract/product';
import {
  MAX_SUGGESTIONS,
  type Suggestion,
  type Suggestions,
} from '../../src/core/contract/restock';
import { fitQuantity } from '../../src/core/rules/quantity';
import { whyNotSold } from '../cart/lines';
import { missingItems } from '../cart/missing';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { explain, type Need } from './explain';
import { isDue, rhythmOf } from './forecast';
import { readHistory } from './history';
import { silencedProducts } from './tables';

export async function suggest(db: Db, viewer: Viewer): Promise<Suggestions> {
  const { pharmacy, now } = viewer;
  const { bought, afterOrder } = await readHistory(db, pharmacy.kunnr, now);
  const habits = bought.map((one) => ({ ...one, rhythm: rhythmOf(one.purchases) }));

  const needs = new Map<number, Need>();
  for (const { productId, rhythm, onItsWay } of habits) {
    if (rhythm && isDue(rhythm)) needs.set(productId, { due: { ...rhythm, onItsWay } });
  }
  for (const falta of await missingItems(db, viewer)) {
    const productId = Number(falta.product.id);
    needs.set(productId, { ...needs.get(productId), falta });
  }
  const silenced = await db
    .select()
    .from(silencedProducts)
    .where(eq(silencedProducts.kunnr, pharmacy.kunnr));
  for (const { productId } of silenced) needs.delete(productId);

  const needOf = ({ id }: Product): Need => needs.get(Number(id)) ?? {};
  const rows = (await productRows(db, viewer, [...needs.keys()]))
    .filter((product) => !product.noStock && !whyNotSold(product, pharmacy))
    .sort((one, other) => rankOf(needOf(one)) - rankOf(needOf(other)) || +one.id - +other.id)
    .flatMap((product) => toSuggestion(product, needOf(product)) ?? []);
  return {
    rowList: rows.slice(0, MAX_SUGGESTIONS),
    totalRows: rows.length,
    hasHistory: habits.some(({ rhythm }) => rhythm),
    silenced: silenced.length,
    afterOrder,
  };
}

/** Faltas come first, and then what the pharmacy buys most often. */
function rankOf({ due, falta }: Need): number {
  return due && !falta ? due.everyDays : 0;
}

function toSuggestion(product: Product, need: Need): Suggestion | undefined {
  const { due, falta } = need;
  const { cartUnits } = product;
  const covered = cartUnits + (due?.onItsWay ?? 0);
  // A falta and a purchase that is due are the same need, so they are not added up.
  const wanted = Math.max(falta?.quantity ?? 0, (due?.usualUnits ?? 0) - covered);
  if (wanted === 0) return undefined;
  const { quantity, adjusted } = fitQuantity(cartUnits + wanted, product);
  const suggested = quantity - cartUnits;
  // The last unit of something already asked for is not worth another whole pack.
  const isExcessive = covered > 0 && suggested > 2 * wanted;
  if (suggested <= 0 || isExcessive) return undefined;
  return { ...product, suggested, why: explain(product, need, adjusted) };
}
