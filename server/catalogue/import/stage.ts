/** Sorts a batch of rows into new products and changes to existing ones, none yet visible. */
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { insertMany, json, toColumns } from '../../platform/database/sql';
import type { Tally } from '../../platform/imports/Tally';
import { addProducts, learnWords, type NewProduct } from '../addProducts';
import { isPublished } from '../published';
import { searchEntry, type SearchEntry } from '../search/searchEntry';
import { productCodes, products, stagedProducts } from '../tables';
import type { Code } from './readCodes';
import { TEXTS, type ProductDraft, type ProductFields } from './readProducts';

type Stored = typeof products.$inferSelect;

interface Match {
  product: Stored;
  codes: Code[];
}

export interface Staging {
  scheme: string;
  /** The day of the file's prices. */
  day: string;
  tally: Tally;
  /** The last id given to a new product. */
  lastId: number;
  /** The row that changes each existing product. */
  changedBy: Map<number, number>;
}

export interface Batch {
  added: NewProduct[];
  staged: (typeof stagedProducts.$inferInsert)[];
  reworded: SearchEntry[];
}

export async function planBatch(
  db: Db,
  staging: Staging,
  drafts: readonly ProductDraft[],
): Promise<Batch> {
  const matches = await findMatches(db, staging.scheme, drafts);
  const batch: Batch = { added: [], staged: [], reworded: [] };
  for (const draft of drafts) {
    const [match, another] = matches.get(draft.key.code) ?? [];
    const earlierRow = match && staging.changedBy.get(match.product.id);
    const reject = (reason: string): void => staging.tally.reject(draft.row, reason);
    if (another) reject(`Several products have the code ${draft.key.code}.`);
    else if (earlierRow) reject(`Row ${earlierRow} is about the same product.`);
    else if (match) planChange(batch, staging, draft, match);
    else if (draft.fields.name) batch.added.push(toNewProduct(staging, draft, draft.fields.name));
    else reject(`No product has the code ${draft.key.code}, and a new one needs a name.`);
  }
  return batch;
}

export function storeBatch(db: Db, { added, staged, reworded }: Batch): Promise<void> {
  return db.transaction(async (tx) => {
    await addProducts(tx, added);
    await insertMany(tx, stagedProducts, staged);
    await learnWords(tx, reworded);
  });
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

function toNewProduct(staging: Staging, draft: ProductDraft, name: string): NewProduct {
  const pricedOn = draft.fields.pvp ? staging.day : null;
  const product = { ...draft.fields, id: ++staging.lastId, name, pricedOn };
  return { product, codes: listCodes(draft) };
}

function planChange(batch: Batch, staging: Staging, draft: ProductDraft, match: Match): void {
  const { product } = match;
  const { pvp } = draft.fields;
  staging.changedBy.set(product.id, draft.row);
  if (pvp !== undefined && product.pricedOn && product.pricedOn > staging.day) {
    staging.tally.warnOnce(draft.row, 'The product has a later price, so this is kept as history');
    batch.staged.push({ productId: product.id, pvp });
    return;
  }
  const fields = pvp === undefined ? draft.fields : { ...draft.fields, pricedOn: staging.day };
  const changes = changedFields(product, fields);
  const isReworded = TEXTS.some((field) => field in changes);
  const entry = isReworded ? searchEntry({ ...product, ...changes }) : undefined;
  if (entry) batch.reworded.push(entry);
  batch.staged.push({
    productId: product.id,
    changes: Object.keys(changes).length > 0 ? toColumns(changes) : null,
    search: entry ? toColumns(entry) : null,
    codes: changedCodes(match.codes, draft),
    pvp,
  });
}

/** Stock always counts as changed, as orders may move it before the import is published. */
function changedFields(product: Stored, fields: ProductFields): ProductFields {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([field, value]) => field === 'stock' || value !== product[field as keyof Stored],
    ),
  );
}

/** All of the product's codes, if they change. Those of a scheme that the row lacks stay. */
function changedCodes(held: Code[], draft: ProductDraft): Code[] | null {
  const codes = [...held.filter(({ scheme }) => !draft.codes.has(scheme)), ...listCodes(draft)];
  const spell = (list: Code[]): string =>
    list
      .map(({ scheme, code }) => `${scheme}:${code}`)
      .sort()
      .join();
  return spell(codes) === spell(held) ? null : codes;
}

function listCodes({ codes }: ProductDraft): Code[] {
  return [...codes].flatMap(([scheme, list]) => list.map((code) => ({ scheme, code })));
}
