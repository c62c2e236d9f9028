import { eq, inArray } from 'drizzle-orm';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { Duplicate, ListedProduct } from '../../../src/core/contract/operator/products';
import { printedBarcode } from '../../../src/core/rules/codes';
import { toPesos } from '../../../src/core/rules/money';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import type { List } from '../../platform/lists';
import { sumOf } from '../../platform/sums';
import { versionOf } from '../../platform/versions';
import { oneProduct, productsOfCodes } from '../productsOfCodes';
import { findPage, type Page } from '../search/findPage';
import { interpret } from '../search/interpret';
import type { Match } from '../search/match';
import { products } from '../tables';
import { fullName } from '../toProductRow';

type Stored = typeof products.$inferSelect;

const TEXTS = ['name', 'presentation', 'drug', 'lab'] as const;
const RULES = ['taxRate', 'minOrder', 'maxSales', 'packSize', 'monthlyCap'] as const;
const FLAGS = ['isZeroRated', 'isMedicinal', 'isCool', 'isTraceable', 'needsVale'] as const;
const EDITABLE = [...TEXTS, ...RULES, ...FLAGS];

/** The price is in pesos. */
export type EditableProduct = Pick<Stored, (typeof EDITABLE)[number]> & { price: number | null };

export function editableOfProduct(product: Stored): EditableProduct {
  const fields = Object.fromEntries(EDITABLE.map((field) => [field, product[field]]));
  return {
    ...fields,
    price: product.pvp === null ? null : toPesos(product.pvp),
  } as EditableProduct;
}

export function toListedProduct(product: Stored): ListedProduct {
  const editable = editableOfProduct(product);
  const centreStock = Object.entries(product.centreStock ?? {}).map(([centreId, units]) => ({
    centreId,
    units,
  }));
  return {
    ...editable,
    idProduct: String(product.id),
    barcode: product.gtin && printedBarcode(product.gtin),
    pricedOn: product.pricedOn,
    stock: product.centreStock ? sumOf(centreStock, ({ units }) => units) : product.stock,
    centreStock,
    isRetired: product.isRetired,
    version: versionOf(editable),
  };
}

export function toNamedProduct(
  product: Pick<Stored, 'id' | 'name' | 'presentation'>,
): Duplicate['kept'] {
  return { idProduct: String(product.id), productName: fullName(product) };
}

/** The one product that the operator's code names. */
export async function productOfCode(db: Db, code: string, { lock = false } = {}): Promise<Stored> {
  const id = oneProduct(code, (await productsOfCodes(db, [code]))(code));
  const found = db.select().from(products).where(eq(products.id, id));
  return only(await (lock ? found.for('no key update') : found));
}

/** By words or a code, the best match first, or else all by name. */
export async function findListedProducts(
  db: Db,
  text: string,
  { PageIndex, PageSize }: Partial<PageSetting>,
  now: Date,
): Promise<List<ListedProduct>> {
  const request = { searchText: text, skip: PageIndex, take: PageSize };
  const find = (match?: Match): Promise<Page> => findPage(db, request, { now }, match);
  const { ids, totalRows } = text
    ? (await interpret(db, undefined, text, find)).found
    : await find();
  const rows = await db.select().from(products).where(inArray(products.id, ids));
  rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  return { rowList: rows.map(toListedProduct), totalRows };
}
