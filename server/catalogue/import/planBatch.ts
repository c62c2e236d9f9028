/** Sorts a batch of rows into new products and changes to existing ones. It writes nothing. */
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { json } from '../../platform/database/sql';
import type { Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import type { NewProduct } from '../addProducts';
import { isPublished } from '../published';
import { searchEntry } from '../search/searchEntry';
import { productCodes, products } from '../tables';
import { findNeighbours, planPrice, type Calendar, type Neighbours } from './planPrice';
import type { PriceList } from './priceLists';
import { codeDifferences, fieldDifferences, type ProductChanges } from './productChanges';
import type { Code } from './readCodes';
import { TEXTS, type ProductDraft, type ProductFields } from './readProducts';
import { changedFields, type Batch, type Change } from './Staging';

interface Match {
  product: typeof products.$inferSelect;
  codes: Code[];
}

/** What an import carries from one batch to the next. */
export interface Planning {
  scheme: string;
  calendar: Calendar;
  list: PriceList;
  tally: Tally;
  changes: ProductChanges;
  /** The last id given to a new product. */
  lastId: number;
  /** The row that is about each existing product. */
  rowOf: Map<number, number>;
  /** The product of each row that has a stock figure. A list older than its price changes nothing in it. */
  plannedRows: Map<number, { id: number; isOlder?: boolean; isCounted?: boolean }>;
}

export async function planBatch(
  db: Db,
  planning: Planning,
  drafts: readonly ProductDraft[],
): Promise<Batch> {
  const matches = await findMatches(db, planning.scheme, drafts);
  const hasPrices = drafts.some(({ fields }) => fields.pvp !== undefined);
  const ids = hasPrices ? [...matches.values()].flat().map(({ product }) => product.id) : [];
  const history = await findNeighbours(db, ids, planning.calendar.day);
  const batch: Required<Batch> = { added: [], changes: [], prices: [] };
  for (const draft of drafts) {
    const [match, another] = matches.get(draft.key.code) ?? [];
    const earlierRow = match && planning.rowOf.get(match.product.id);
    const reject = (reason: string): void => planning.tally.reject(draft.row, reason);
    if (another)
      reject(
        say(
          `Several products have the code ${draft.key.code}.`,
          `Hay varios productos con el código ${draft.key.code}.`,
        ),
      );
    else if (earlierRow)
      reject(
        say(
          `Row ${earlierRow} is about the same product.`,
          `La fila ${earlierRow} es del mismo producto.`,
        ),
      );
    else if (match)
      planExisting(batch, planning, draft, { ...match, ...history.get(match.product.id) });
    else if (draft.fields.name) batch.added.push(toNewProduct(planning, draft, draft.fields.name));
    else
      reject(
        say(
          `No product has the code ${draft.key.code}, and a new one needs a name.`,
          `Ningún producto tiene el código ${draft.key.code}, y uno nuevo necesita un nombre.`,
        ),
      );
  }
  return batch;
}

async function findMatches(
  db: Db,
  scheme: string,
  drafts: readonly ProductDraft[],
): Promise<Map<string, Match[]>> {
  const keys = json(drafts.map((draft) => draft.key.code));
  const rows = await db
    .select({
      key: productCodes.code,
      product: products,
      codes: sql<Code[]>`(select jsonb_agg(jsonb_build_object('scheme', scheme, 'code', code))
        from ${productCodes} as held where held.product_id = ${products.id})`,
    })
    .from(productCodes)
    .innerJoin(products, eq(products.id, productCodes.productId))
    .where(
      and(
        eq(productCodes.scheme, scheme),
        sql`${productCodes.code} = any(array(select jsonb_array_elements_text(${keys})))`,
        isPublished(products.id),
      ),
    );
  const matches = new Map<string, Match[]>();
  for (const row of rows) matches.set(row.key, [...(matches.get(row.key) ?? []), row]);
  return matches;
}

function toNewProduct(planning: Planning, draft: ProductDraft, name: string): NewProduct {
  const pricedOn = draft.fields.pvp ? planning.calendar.day : null;
  const { figure } = draft;
  const stock = figure?.centre ? 0 : figure?.units;
  const product = { ...draft.fields, id: ++planning.lastId, name, pricedOn, stock };
  if (figure) planning.plannedRows.set(draft.row, { id: product.id });
  planning.changes.count('added');
  addToList(planning.list, product.id, draft.fields);
  return { product, codes: listCodes(draft) };
}

function planExisting(
  batch: Required<Batch>,
  planning: Planning,
  draft: ProductDraft,
  match: Match & Neighbours,
): void {
  const change = planChange(batch, planning, draft, match);
  batch.changes.push(change);
  const { changes, plannedRows } = planning;
  const { id, fields, codes } = change;
  const planned = plannedRows.get(draft.row);
  if (codes || Object.keys(fields).some((field) => field !== 'pricedOn')) {
    changes.count('changed');
    changes.show(draft.row, id, () => [
      ...fieldDifferences(match.product, fields),
      ...codeDifferences(match.codes, codes),
    ]);
    if (planned) planned.isCounted = true;
  } else if (!planned || planned.isOlder) {
    // A product with a stock figure is counted once that has been compared too.
    changes.count('unchanged');
  }
}

function planChange(
  batch: Required<Batch>,
  { calendar, list, tally, rowOf, plannedRows }: Planning,
  draft: ProductDraft,
  match: Match & Neighbours,
): Change {
  const { product } = match;
  const { pvp } = draft.fields;
  rowOf.set(product.id, draft.row);
  if (draft.figure) plannedRows.set(draft.row, { id: product.id });
  addToList(list, product.id, draft.fields);
  if (pvp === undefined) return toChange(match, draft, draft.fields);
  const { isOlder, pricedOn, prices } = planPrice(calendar, product, pvp, match);
  batch.prices.push(...prices);
  if (prices.length > 0) tally.storesMore = true;
  if (!isOlder) return toChange(match, draft, { ...draft.fields, pricedOn });
  plannedRows.set(draft.row, { id: product.id, isOlder });
  tally.warnOnce(
    draft.row,
    say(
      'The product has a later price, so this is kept as history',
      'El producto tiene un precio posterior, así que este queda solo en el historial',
    ),
  );
  return { id: product.id, fields: changedFields(product, { pricedOn }) };
}

function addToList(list: PriceList, id: number, { pvp }: ProductFields): void {
  if (pvp !== undefined) (pvp === null ? list.unpriced : list.priced).push(id);
}

function toChange({ product, codes }: Match, draft: ProductDraft, given: ProductFields): Change {
  const fields = changedFields(product, given);
  const isReworded = TEXTS.some((field) => field in fields);
  const entry = isReworded ? searchEntry({ ...product, ...fields }) : undefined;
  return { id: product.id, fields, entry, codes: changedCodes(codes, draft) };
}

/** All of the product's codes, if they change. Those of a scheme that the row lacks stay. */
function changedCodes(held: Code[], draft: ProductDraft): Code[] | undefined {
  const codes = [...held.filter(({ scheme }) => !draft.codes.has(scheme)), ...listCodes(draft)];
  const spell = (list: Code[]): string =>
    list
      .map(({ scheme, code }) => `${scheme}:${code}`)
      .sort()
      .join();
  return spell(codes) === spell(held) ? undefined : codes;
}

function listCodes({ codes }: ProductDraft): Code[] {
  return [...codes].flatMap(([scheme, list]) => list.map((code) => ({ scheme, code })));
}
