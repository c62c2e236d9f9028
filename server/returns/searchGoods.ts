import { and, count, eq, gte, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { Goods, searchGoods } from '../../src/core/contract/returns';
import { toPesos } from '../../src/core/rules/money';
import { MAX_QUANTITY } from '../../src/core/rules/quantity';
import type { Channel } from '../../src/core/rules/returns';
import { idsByIdOrBarcode } from '../catalogue/findProduct';
import { matchOwnCodes } from '../catalogue/matchCodes';
import type { Viewer } from '../catalogue/Viewer';
import { search } from '../catalogue/search/search';
import { toTsQuery, wordsOf } from '../catalogue/search/words';
import { products, productSearch } from '../catalogue/tables';
import { LOTS_OF_LINE } from '../invoices/lineFacts';
import { invoiceLines, invoices } from '../invoices/tables';
import type { Db } from '../platform/database/Database';
import { idList, only, pageWindow } from '../platform/database/sql';
import type { List } from '../platform/lists';
import { addDays, dayAt, momentOf } from '../platform/time';
import { auartOf } from './history';
import { sourceRefusal, policyFor, type AppliedPolicy } from './policy';
import { billedSources, invoiceIdOf, IS_GOODS, unbilledSources, type Source } from './sources';

type Filters = InputOf<typeof searchGoods>;

const CHANNELS: Record<Channel, SQL> = {
  medicines: sql`(not ${invoiceLines.isTransfer} and ${products.isMedicinal})`,
  general: sql`(not ${invoiceLines.isTransfer} and not ${products.isMedicinal})`,
  transfer: sql`${invoiceLines.isTransfer}`,
};

export function toGoods(policy: AppliedPolicy, source: Source): Goods {
  const isLeftover = policy.type === 'leftovers';
  return {
    idProduct: String(source.productId),
    productDescription: source.productName,
    lab: source.lab,
    barcode: source.barcode,
    invoiceNumber: source.invoiceNumber,
    invoiceDate: source.issuedAt && dayAt(source.issuedAt),
    auartReturn: auartOf(policy.type, source),
    lot: source.lot,
    expiry: source.expiresOn,
    isMedicinal: source.isMedicinal,
    invoiced: source.units,
    invoicedTotal: isLeftover ? 0 : toPesos(source.total),
    available: isLeftover ? MAX_QUANTITY : Math.max(0, source.units - source.taken),
    refusal: sourceRefusal(policy, source) ?? null,
  };
}

export async function findGoods(db: Db, viewer: Viewer, filters: Filters): Promise<List<Goods>> {
  const { unbilled, type = 'commodities' } = filters;
  const policy = await policyFor(db, unbilled ? 'leftovers' : type, viewer.now);
  const { rowList, totalRows } = await (unbilled
    ? inCatalogue(db, viewer, filters)
    : onInvoices(db, viewer.pharmacy.kunnr, policy, filters));
  return { rowList: rowList.map((source) => toGoods(policy, source)), totalRows };
}

async function inCatalogue(db: Db, viewer: Viewer, filters: Filters): Promise<List<Source>> {
  const { searchText, pageSetting } = filters;
  const page = { skip: pageSetting?.PageIndex, take: pageSetting?.PageSize };
  const found = await search(db, viewer, { searchText, ...page });
  // This list has no caption to say that a word was left out.
  const { rowList, totalRows } = found.ignoredWord ? { rowList: [], totalRows: 0 } : found;
  return {
    rowList: await unbilledSources(
      db,
      rowList.map((row) => Number(row.id)),
    ),
    totalRows,
  };
}

/** Goods asked for by invoice or product are listed even when out of time, to say so. */
async function onInvoices(
  db: Db,
  kunnr: string,
  policy: AppliedPolicy,
  filters: Filters,
): Promise<List<Source>> {
  const { laboratory, channel, lot, pageSetting } = filters;
  const [invoice, text] = [filters.invoiceNumber?.trim(), filters.searchText?.trim()];
  const matches = and(
    eq(invoices.kunnr, kunnr),
    IS_GOODS,
    invoice || text ? undefined : isInTime(policy),
    invoice ? eq(invoices.id, await invoiceIdOf(db, kunnr, invoice)) : undefined,
    text ? await matchProduct(db, text) : undefined,
    laboratory ? eq(invoiceLines.lab, laboratory) : undefined,
    channel && CHANNELS[channel],
  );
  const first = lot
    ? sql`not exists (select from jsonb_array_elements(${LOTS_OF_LINE}) as sent_lot where upper(sent_lot ->> 'lot') = ${lot.toUpperCase()})`
    : undefined;
  const counted = await db
    .select({ totalRows: count() })
    .from(invoices)
    .innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id))
    .leftJoin(products, eq(products.id, invoiceLines.productId))
    .where(matches);
  const rowList = await billedSources(db, matches, { ...pageWindow(pageSetting), first });
  return { rowList, ...only(counted) };
}

function isInTime({ today, days }: AppliedPolicy): SQL {
  return gte(invoices.issuedAt, momentOf(addDays(today, -days)));
}

async function matchProduct(db: Db, text: string): Promise<SQL> {
  const exact = await idsByIdOrBarcode(db, text);
  if (exact.length > 0) return inArray(invoiceLines.productId, exact);
  const own = (await matchOwnCodes(db, [text]))(text);
  return sql`${invoiceLines.productId} in (
    select product_id from ${productSearch} where words @@ ${toTsQuery(wordsOf(text)) || null}::tsquery
    union all select unnest(${idList(own)}))`;
}

/** Those of the invoices that are still in time. */
export async function laboratoriesOf(
  db: Db,
  kunnr: string,
  policy: AppliedPolicy,
): Promise<string[]> {
  const rows = await db
    .selectDistinct({ lab: invoiceLines.lab })
    .from(invoices)
    .innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id))
    .where(and(eq(invoices.kunnr, kunnr), IS_GOODS, isInTime(policy), ne(invoiceLines.lab, '')));
  return rows.map((row) => row.lab).sort(new Intl.Collator('es').compare);
}
