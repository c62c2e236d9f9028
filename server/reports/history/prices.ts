import { and, eq, gt, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  getProductPrices,
  searchPriceChanges,
  type Price,
  type PriceChange,
} from '../../../src/core/contract/priceHistory';
import { printedBarcode, toGtin, toProductId } from '../../../src/core/rules/codes';
import { toPesos } from '../../../src/core/rules/money';
import { DEFAULT_PAGE_SIZE } from '../../../src/core/rules/paging';
import { discountsFor, ownPrice } from '../../catalogue/discounts/ownPrices';
import { isPublished } from '../../catalogue/published';
import { toTsQuery, wordsOf } from '../../catalogue/search/words';
import { priceHistory, productCodes, products, productSearch } from '../../catalogue/tables';
import { fullName } from '../../catalogue/toProductRow';
import { pageWindow } from '../../platform/database/sql';
import { listRoutes } from '../../platform/documents/listRoutes';
import { route, type Route, type UserContext } from '../../platform/http/route';
import { dayWithin, inOrder } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { notFound } from '../../platform/Refusal';
import { addDays, dayAt } from '../../platform/time';
import { PRODUCT_SHEET_COLUMNS } from './common';

type Request = InputOf<typeof searchPriceChanges>;

const { id, name, presentation, lab, sector, gtin } = products;
const NAMING = { id, name, presentation, lab, sector, gtin };
type Naming = Pick<typeof products.$inferSelect, keyof typeof NAMING>;

/** A repeated price is not a change, and neither is one that a wrong clock dated after today. */
function isChange(now: Date): SQL {
  const { previousPvp, pvp, day } = priceHistory;
  return sql`${previousPvp} is distinct from ${pvp} and ${day} <= ${dayAt(now)}`;
}

const CHARACTERISTICS = {
  categoria: products.category,
  subcategoria: products.subcategory,
  segmento: products.segment,
  subsegmento: products.subsegment,
};

export const priceHistoryRoutes: Route[] = [
  ...listRoutes(searchPriceChanges, findChanges, {
    name: 'Precios',
    columns: [
      ...PRODUCT_SHEET_COLUMNS,
      { header: 'Fecha', kind: 'day', value: (price) => price.day },
      { header: 'PVP anterior', kind: 'money', value: (price) => price.previousPvp },
      { header: 'PVP', kind: 'money', value: (price) => price.pvp },
      { header: 'Variación (%)', value: (price) => price.change },
      { header: 'Tu precio', kind: 'money', value: (price) => price.discountPrice },
    ],
  }),

  route(getProductPrices, async ({ db, input, now }) => {
    const isIt = and(eq(id, toProductId(input.idProduct) ?? 0), isPublished(id));
    const [product] = await db.select(NAMING).from(products).where(isIt);
    if (!product) throw notFound('MATERIAL NO ENCONTRADO');
    const prices = await db
      .select()
      .from(priceHistory)
      .where(and(eq(priceHistory.productId, product.id), isChange(now)))
      .orderBy(priceHistory.day);
    return { ...toNames(product), prices: prices.map(toPrice) };
  }),
];

async function findChanges({
  db,
  caller,
  input,
  now,
}: UserContext<Request>): Promise<List<PriceChange>> {
  const traits = traitsOf(input);
  const matches = and(
    isChange(now),
    isPublished(priceHistory.productId),
    dayWithin(priceHistory.day, input, Infinity),
    input.idPeriodo ? gt(priceHistory.day, addDays(dayAt(now), -input.idPeriodo)) : undefined,
    isNamedBy(input.descriptionSearch || input.searchText),
    traits && inArray(priceHistory.productId, db.select({ id }).from(products).where(traits)),
  );
  const { page: PageIndex = 1, rowsPage: PageSize = DEFAULT_PAGE_SIZE } = input;
  const { limit, offset } = pageWindow(input.pageSetting ?? { PageIndex, PageSize });
  const rows = await db
    .select({ price: priceHistory, product: NAMING })
    .from(priceHistory)
    .innerJoin(products, eq(id, priceHistory.productId))
    .where(matches)
    .orderBy(...inOrder(input.order, priceHistory.day, priceHistory.productId))
    .limit(limit)
    .offset(offset);
  const discountOf = await discountsFor(
    db,
    caller.pharmacy,
    rows.map(({ product }) => product),
    dayAt(now),
  );
  return {
    rowList: rows.map(({ price, product }) => ({
      ...toNames(product),
      ...toPrice(price),
      discountPrice: toPesos(ownPrice(price.pvp, discountOf(product)).price),
    })),
    totalRows: await db.$count(priceHistory, matches),
  };
}

function traitsOf({ sectorType, laboratory, atinn, atwrt }: Request): SQL | undefined {
  const is = (column: SQLWrapper, value?: string): SQL | undefined =>
    value ? sql`lower(${column}) = lower(${value})` : undefined;
  return and(
    is(products.sector, sectorType),
    is(lab, laboratory),
    atinn ? is(CHARACTERISTICS[atinn], atwrt) : undefined,
  );
}

/** By its words, or by a code of any scheme. */
function isNamedBy(typed = ''): SQL | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  return sql`${priceHistory.productId} in (
    select product_id from ${productSearch} where words @@ ${toTsQuery(wordsOf(text)) || null}::tsquery
    union select product_id from ${productCodes} where code in (${text.toUpperCase()}, ${toGtin(text) ?? ''})
    union select ${toProductId(text) ?? 0}::bigint)`;
}

function toNames(
  product: Naming,
): Pick<PriceChange, 'idProduct' | 'productName' | 'lab' | 'barcode'> {
  return {
    idProduct: String(product.id),
    productName: fullName(product),
    lab: product.lab,
    barcode: product.gtin && printedBarcode(product.gtin),
  };
}

function toPrice({ day, pvp, previousPvp }: typeof priceHistory.$inferSelect): Price {
  return {
    day,
    pvp: toPesos(pvp),
    previousPvp: previousPvp && toPesos(previousPvp),
    change: previousPvp ? Math.round(((pvp - previousPvp) / previousPvp) * 1000) / 10 : null,
  };
}
