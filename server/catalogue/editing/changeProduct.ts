/** One product's fields, changed by hand as a price list of one row would change them. */
import { eq, sql } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import { editProduct } from '../../../src/core/contract/operator/products';
import { toCentavos, toPesos } from '../../../src/core/rules/money';
import type { Db } from '../../platform/database/Database';
import { insertMany, only } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { dayAt } from '../../platform/time';
import { checkVersion, versionOf, withGiven } from '../../platform/versions';
import { learnWords } from '../addProducts';
import { productEdited } from '../events';
import { findNeighbours, planPrice } from '../import/planPrice';
import { withCatalogueLock } from '../import/withCatalogueLock';
import { searchEntry } from '../search/searchEntry';
import { priceHistory, products, productSearch } from '../tables';
import { fullName } from '../toProductRow';
import { editableOfProduct, productOfCode, type EditableProduct } from './listedProduct';

type Stored = typeof products.$inferSelect;
type Edit = InputOf<typeof editProduct>;

export function changeProduct(gateway: Gateway, edit: Edit, now: Date): Promise<Stored> {
  return withCatalogueLock(gateway, ({ db }) => db.transaction((tx) => store(tx, edit, now)));
}

async function store(tx: Db, edit: Edit, now: Date): Promise<Stored> {
  const stored = await productOfCode(tx, edit.code, { lock: true });
  const before = editableOfProduct(stored);
  const after = withGiven(before, { ...edit, name: edit.name?.trim() });
  checkVersion(edit.version, before, after);
  if (versionOf(after) === versionOf(before)) return stored;
  checkEdit(before, after);
  const { price, ...fields } = after;
  const priced = price === before.price ? {} : await reprice(tx, stored, price, dayAt(now));
  const isIt = eq(products.id, stored.id);
  const product = only(
    await tx
      .update(products)
      .set({ ...fields, ...priced })
      .where(isIt)
      .returning(),
  );
  const entry = searchEntry(product);
  await tx.update(productSearch).set(entry).where(eq(productSearch.productId, stored.id));
  await learnWords(tx, [entry]);
  const data = { productId: stored.id, name: fullName(product) };
  await productEdited.publish(tx, { kunnr: null, now, data, before, after });
  return product;
}

function checkEdit(
  before: EditableProduct,
  { name, price, taxRate, minOrder, maxSales }: EditableProduct,
): void {
  if (name === '') throw invalid(say('The name is empty.', 'Escribí el nombre.'));
  if (price !== null && (price <= 0 || price >= 1e10 || toPesos(toCentavos(price)) !== price)) {
    throw invalid(
      say(
        'The price must be pesos above zero, with at most two decimals.',
        'El precio tiene que ser mayor que cero, con hasta dos decimales.',
      ),
    );
  }
  if (taxRate < 0 || taxRate > 100)
    throw invalid(say('The tax must be from 0 to 100.', 'El IVA va de 0 a 100.'));
  if (minOrder > maxSales && before.minOrder <= before.maxSales) {
    throw invalid(say('The minimum is above the maximum.', 'La venta mínima supera a la máxima.'));
  }
}

async function reprice(
  tx: Db,
  stored: Stored,
  price: number | null,
  today: string,
): Promise<Pick<Stored, 'pvp' | 'pricedOn'>> {
  const pvp = price === null ? null : toCentavos(price);
  const neighbours = (await findNeighbours(tx, [stored.id], today)).get(stored.id) ?? {};
  const { pricedOn, prices } = planPrice(
    { day: today, today, laterLists: [] },
    stored,
    pvp,
    neighbours,
  );
  const replace = sql`on conflict (product_id, day) do update set pvp = excluded.pvp, previous_pvp = excluded.previous_pvp`;
  await insertMany(tx, priceHistory, prices, replace);
  return { pvp, pricedOn };
}
