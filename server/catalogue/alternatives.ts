/** Products that could stand in for one. A wrong match is worse than none, so likeness is strict. */
import { and, sql, type SQL } from 'drizzle-orm';
import type { Alternative } from '../../src/core/contract/finding';
import type { Db } from '../platform/database/Database';
import { idList, json } from '../platform/database/sql';
import { groupBy } from '../platform/sums';
import { productRows, type Viewer } from './productRows';
import { isPublished } from './published';
import { toTsQuery, wordsOf } from './search/words';
import { inStockAt, IS_ON_SALE } from './stock';
import { products, productSearch } from './tables';
import type { StockedProduct } from './toProductRow';

const FACTS = {
  id: products.id,
  drug: products.drug,
  form: products.form,
  presentation: products.presentation,
  packageUnits: products.packageUnits,
  successorId: products.successorId,
};
type Stored = Pick<typeof products.$inferSelect, keyof typeof FACTS>;
type Described = Stored & { likeness: string | undefined };
type Offered = Alternative & { product: StockedProduct };

const MAX_SHOWN = 20;

/** The end of `16 mg comp.x 30` or `Envase por 42 unidades`: how much the box holds. */
const CONTENTS = /(?:^|[\s.])(?:x|por) ?(\d+)(?![\d.,])\s*([a-z]*)[^\d]*$/i;
const MEASURE = /^(ml|g|gr?s?|mg|kg|l|cc|ui)$/i;

/** For a retired product that has a successor, that alone. */
export async function alternativesTo(db: Db, viewer: Viewer, id: number): Promise<Alternative[]> {
  return (await alternativesToEach(db, viewer, [id])).get(id) ?? [];
}

/** By product id, the cheapest dose first, in a few statements however many products there are. */
export async function alternativesToEach(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<Map<number, Offered[]>> {
  if (ids.length === 0) return new Map();
  const wanted = await describe(db, sql`${products.id} = any(${idList(ids)})`);
  const likenesses = new Set(wanted.flatMap(({ likeness }) => likeness ?? []));
  const successors = new Set(wanted.flatMap(({ successorId }) => successorId ?? []));
  const candidates = (await onOffer(db, viewer, wanted)).filter(
    ({ id, likeness }) => successors.has(id) || likenesses.has(likeness ?? ''),
  );
  const offers = await cheapestFirst(db, viewer, candidates);
  const byId = groupBy(offers, ({ id }) => id);
  const byLikeness = groupBy(offers, ({ likeness }) => likeness);
  return new Map(
    wanted.map(({ id, successorId, likeness }) => {
      const alike = successorId ? byId.get(successorId) : likeness && byLikeness.get(likeness);
      const others = (alike || []).slice(0, MAX_SHOWN + 1).filter((other) => other.id !== id);
      return [id, others.slice(0, MAX_SHOWN).map(({ alternative }) => alternative)];
    }),
  );
}

async function describe(db: Db, matches: SQL | undefined): Promise<Described[]> {
  const rows = await db.select(FACTS).from(products).where(matches).orderBy(products.id);
  return rows.map((row) => ({ ...row, likeness: likenessOf(row) }));
}

/** What the pharmacy's centre can sell of these products' successors, or else of their drugs. */
function onOffer(db: Db, { pharmacy }: Viewer, wanted: readonly Described[]): Promise<Described[]> {
  const drugs = wanted.flatMap(({ drug, likeness, successorId }) =>
    likeness && !successorId ? drug : [],
  );
  const searches = [...new Set(drugs)].map((drug) => toTsQuery(wordsOf(drug).slice(0, 6)));
  const successors = idList(wanted.flatMap(({ successorId }) => successorId ?? []));
  // `offset 0` keeps each search on the index, where a join could test every pair.
  const withSameDrug = sql`array(
    select product_id from jsonb_array_elements_text(${json(searches)}) as search, lateral (
      select product_id from ${productSearch} where words @@ search::tsquery offset 0) as found)`;
  return describe(
    db,
    and(
      sql`${products.id} = any(${successors} || ${withSameDrug})`,
      isPublished(products.id),
      IS_ON_SALE,
      inStockAt(pharmacy.centreId),
    ),
  );
}

async function cheapestFirst(
  db: Db,
  viewer: Viewer,
  candidates: readonly Described[],
): Promise<(Described & { alternative: Offered })[]> {
  const rows = await productRows(
    db,
    viewer,
    candidates.map(({ id }) => id),
  );
  const rowOf = new Map(rows.map((row) => [Number(row.id), row]));
  const offers = candidates.flatMap((candidate) => {
    const product = rowOf.get(candidate.id);
    if (!product || (product.isTraceable && !viewer.pharmacy.gln)) return [];
    const units = unitsOf(candidate);
    const exact = product.discountPrice / units;
    const alternative = { product, units, unitPrice: Math.round(exact * 100) / 100 };
    return { ...candidate, alternative, exact };
  });
  return offers.sort((one, other) => one.exact - other.exact);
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
