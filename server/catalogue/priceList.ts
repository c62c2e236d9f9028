/** A pharmacy's own price list, made from the same rows as its search and its cart. */
import { sql } from 'drizzle-orm';
import type { Download } from '../../src/core/contract/download';
import { getPriceList } from '../../src/core/contract/priceList';
import type { Product } from '../../src/core/contract/product';
import { formatDate, formatInteger } from '../../src/core/rules/format';
import { priceLine } from '../../src/core/rules/price';
import { canReach } from '../../src/core/rules/quantity';
import type { Db } from '../platform/database/Database';
import { only, query } from '../platform/database/sql';
import { csvLine } from '../platform/documents/csv';
import { MAX_EXPORT_ROWS } from '../platform/documents/listRoutes';
import { workbook, type SheetColumn } from '../platform/documents/workbook';
import type { Value } from '../platform/documents/writeWorkbook';
import { formatCentavos } from '../platform/formatCentavos';
import { heavy, route, type Route } from '../platform/http/route';
import { batchesOf } from '../platform/imports/batchesOf';
import { invalid } from '../platform/Refusal';
import { productRows } from './productRows';
import type { Viewer } from './Viewer';
import { isPublished } from './published';
import { IS_ON_SALE } from './stock';
import { products, productSearch } from './tables';

const NAME = 'Lista de precios';

const COLUMNS: SheetColumn<Product>[] = [
  { header: 'Código', value: (product) => product.id },
  { header: 'Código de barras', value: (product) => product.barcode },
  { header: 'Producto', value: (product) => product.productName },
  { header: 'Laboratorio', value: (product) => product.lab },
  { header: 'Droga', value: (product) => product.drug },
  { header: 'PVP', kind: 'money', value: (product) => product.pvp },
  { header: 'Descuento (%)', value: (product) => product.discountPercentage },
  { header: 'Tu precio', kind: 'money', value: (product) => product.discountPrice },
  { header: 'IVA (%)', value: (product) => product.tax },
  { header: 'Oferta', value: describeOffer },
  { header: 'Oferta hasta', kind: 'day', value: (product) => product.offerDueDate },
  { header: 'Disponible', value: (product) => (product.noStock ? 'NO' : 'SI') },
];

export const priceListRoute: Route = heavy(
  route(getPriceList, async ({ gateway, db, caller: { pharmacy }, input, now }) => {
    const ids = await idsOnSale(db);
    const viewer = { pharmacy, now };
    if (input.format === 'csv') return asCsv(await mapRows(db, viewer, ids, toCsvLine));
    if (ids.length > MAX_EXPORT_ROWS) {
      throw invalid(
        `La lista tiene más de ${formatInteger(MAX_EXPORT_ROWS)} productos. Descargala como CSV.`,
        'too_many_rows',
      );
    }
    return workbook(
      gateway.workers,
      { name: NAME, columns: COLUMNS },
      await mapRows(db, viewer, ids, (product) => product),
    );
  }),
);

async function idsOnSale(db: Db): Promise<number[]> {
  const { ids } = only(
    await query<{ ids: number[] }>(
      db,
      sql`select coalesce(jsonb_agg(id order by name_key, id), '[]') as ids
        from ${products} join ${productSearch} on product_id = id
        where ${IS_ON_SALE} and ${isPublished(products.id)}`,
    ),
  );
  return ids;
}

/** A batch at a time, so that other calls are served between them. */
async function mapRows<Row>(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
  toRow: (product: Product) => Row,
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of batchesOf(ids, 500))
    rows.push(...(await productRows(db, viewer, batch)).map(toRow));
  return rows;
}

function describeOffer(product: Product): string {
  const tiers = product.offerValues.filter(({ minimum }) => canReach(minimum, product));
  return tiers
    .map(
      ({ minimum }) =>
        `Desde ${minimum} u.: ${formatCentavos(priceLine(product, minimum).unitPrice)}`,
    )
    .join(' · ');
}

/** As a spreadsheet in Argentina reads it: semicolons, decimal commas, and the day first. */
function toCsvLine(product: Product): string {
  const write = (value: Value, kind?: string): Value => {
    if (typeof value === 'number')
      return (kind === 'money' ? value.toFixed(2) : String(value)).replace('.', ',');
    return value && kind === 'day' ? formatDate(value) : value;
  };
  return csvLine(
    COLUMNS.map(({ value, kind }) => write(value(product), kind)),
    ';',
  );
}

function asCsv(lines: readonly string[]): Download {
  const header = csvLine(
    COLUMNS.map((column) => column.header),
    ';',
  );
  // Without the byte order mark, Excel takes UTF-8 for its own encoding.
  return {
    fileName: `${NAME}.csv`,
    contentType: 'text/csv; charset=utf-8',
    bytes: Buffer.from(`\uFEFF${header}${lines.join('')}`),
  };
}
