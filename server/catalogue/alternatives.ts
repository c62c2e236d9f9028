/** Products that could stand in for one. A wrong match is worse than none, so likeness is strict. */
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Alternative } from '../../src/core/contract/finding';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { productRows, type Viewer } from './productRows';
import { isPublished } from './published';
import { toTsQuery, wordsOf } from './search/words';
import { inStockAt, IS_ON_SALE } from './stock';
import { products, productSearch } from './tables';

type Stored = typeof products.$inferSelect;

const MAX_SHOWN = 20;

/** The end of `16 mg comp.x 30` or `Envase por 42 unidades`: how much the box holds. */
const CONTENTS = /(?:^|[\s.])(?:x|por) ?(\d+)(?![\d.,])\s*([a-z]*)[^\d]*$/i;
const MEASURE = /^(ml|g|gr?s?|mg|kg|l|cc|ui)$/i;

/** For a retired product that has a successor, that alone. */
export async function alternativesTo(db: Db, viewer: Viewer, id: number): Promise<Alternative[]> {
  const wanted = only(await db.select().from(products).where(eq(products.id, id)));
  const likeness = likenessOf(wanted);
  const alike = wanted.successorId
    ? await db
        .select()
        .from(products)
        .where(
          and(eq(products.id, wanted.successorId), IS_ON_SALE, inStockAt(viewer.pharmacy.centreId)),
        )
    : (likeness ? await withSameDrug(db, wanted, viewer) : []).filter(
        (other) => other.id !== id && likenessOf(other) === likeness,
      );
  const rows = await productRows(
    db,
    viewer,
    alike.map((other) => other.id),
  );
  return rows
    .map((product, index) => {
      const units = unitsOf(alike[index] as Stored);
      return { product, units, unitPrice: product.discountPrice / units };
    })
    .filter(({ product }) => !product.isTraceable || viewer.pharmacy.gln)
    .sort((one, other) => one.unitPrice - other.unitPrice)
    .slice(0, MAX_SHOWN)
    .map((one) => ({ ...one, unitPrice: Math.round(one.unitPrice * 100) / 100 }));
}

function withSameDrug(db: Db, { drug }: Stored, { pharmacy }: Viewer): Promise<Stored[]> {
  const words = toTsQuery(wordsOf(drug).slice(0, 6));
  return db
    .select(getTableColumns(products))
    .from(productSearch)
    .innerJoin(products, eq(products.id, productSearch.productId))
    .where(
      and(
        sql`${productSearch.words} @@ ${words}::tsquery`,
        isPublished(products.id),
        IS_ON_SALE,
        inStockAt(pharmacy.centreId),
      ),
    )
    .orderBy(products.id);
}

/**
 * Some lists write the strength with the drug and give the form a column; others write both in the
 * presentation. A product that states no strength is like no other.
 */
function likenessOf({ drug, form, presentation }: Stored): string | undefined {
  const [, , measure = ''] = CONTENTS.exec(presentation) ?? [];
  const isStated = /\d/.test(drug) && form !== '';
  // A syrup's bottle or an ampoule's volume is part of the dose.
  const described = MEASURE.test(measure) ? presentation : presentation.replace(CONTENTS, '');
  const rest = isStated
    ? (described.match(/[\d.,]+ ?(ml|g|mg|ui)\b/gi) ?? []).join(' ')
    : described;
  const hasStrength = /\d/.test(drug + presentation.replace(CONTENTS, ''));
  if (wordsOf(drug).length === 0 || !hasStrength) return undefined;
  return [drug, form, rest].map((text) => wordsOf(text).join(' ')).join('|');
}

function unitsOf({ packageUnits, presentation }: Stored): number {
  const [, count, measure = ''] = CONTENTS.exec(presentation) ?? [];
  return packageUnits > 1 || MEASURE.test(measure) ? packageUnits : Number(count) || 1;
}
