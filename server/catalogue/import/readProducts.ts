import { formatInteger } from '../../../src/core/rules/format';
import { MAX_QUANTITY } from '../../../src/core/rules/quantity';
import type { Cell } from '../../platform/files/rows';
import { amountColumn } from '../../platform/imports/amountColumn';
import { readPercentage, readText, readWhole, readYesNo } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import type { Figure, StockFile } from '../stockFigures/StockFile';
import type { products } from '../tables';
import { PRODUCT_LABELS, productFieldName, type ProductField } from './columns';
import { readAliases, readKey, readOtherCodes, type Code, type KeyColumn } from './readCodes';

export type ProductFields = Partial<Omit<typeof products.$inferSelect, 'id'>>;

/** What a row says of a product: only the fields and schemes that its file has. */
export interface ProductDraft {
  row: number;
  key: Code;
  codes: Map<string, string[]>;
  /** Further codes that find the product. */
  aliases: Code[];
  fields: ProductFields;
  figure?: Figure;
  /** The product's own row, where this one only adds another centre's stock. */
  firstRow?: number;
}

type ProductRecord = SheetRecord<ProductField>;

const MAX_TEXT_LENGTH = 2000;
const MAX_PRICE = 99_999_999_999;
const MAX_UNITS = 1_000_000_000;

export const TEXTS = ['name', 'presentation', 'drug', 'form', 'lab'] as const;
const GROUPS = [
  'sector',
  'category',
  'subcategory',
  'segment',
  'subsegment',
  'unmissableGroup',
] as const;
const FLAGS = [
  'isMedicinal',
  'isNew',
  'isCool',
  'isTraceable',
  'isCritical',
  'isPriceSuggested',
  'isFragrance',
  'isHealthy',
  'needsVale',
] as const;

/** Returns a function that reads some of the sheet's records, and remembers their keys. */
export async function productReader(
  sheet: Sheet<ProductField>,
  keyColumn: KeyColumn,
  tally: Tally,
  stock?: StockFile,
): Promise<(records: readonly ProductRecord[]) => ProductDraft[]> {
  const readPrice = await priceReader(sheet, tally);
  const firstRecords = new Map<string, ProductRecord>();
  return (records) =>
    tally.accept(records, (record) => {
      const { row, cells } = record;
      const key = readKey(record, keyColumn);
      const first = firstRecords.get(key.code);
      if (first && !(stock && readText(cells.centre))) {
        throw new RowFault(
          say(
            `The code ${key.code} is already in row ${first.row}.`,
            `El código ${key.code} ya está en la fila ${first.row}.`,
          ),
        );
      }
      const figure = stock?.readFigure(
        cells.centre,
        readWhole(cells.stock, productFieldName('stock'), MAX_UNITS),
      );
      if (first) {
        checkSameProduct(record, first, sheet);
        return { row, key, codes: new Map(), aliases: [], fields: {}, figure, firstRow: first.row };
      }
      const codes = readOtherCodes(record, tally).set(key.scheme, [key.code]);
      const fields = readFields(cells);
      if (cells.price !== undefined) fields.pvp = readPrice(record);
      if (codes.has('gtin')) fields.gtin = codes.get('gtin')?.[0];
      if (TEXTS.some((field) => fields[field]?.includes('¿'))) {
        tally.warnOnce(
          row,
          say(
            'A "¿" stands where an accented letter was lost, and is kept',
            'Hay un "¿" donde se perdió una letra con acento, y queda así',
          ),
        );
      }
      firstRecords.set(key.code, record);
      return { row, key, codes, aliases: readAliases(record, tally), fields, figure };
    });
}

/** Only the stock goes by centre, so another centre's row repeats the other cells or leaves them empty. */
function checkSameProduct(
  { cells }: ProductRecord,
  first: ProductRecord,
  { headers }: Sheet<ProductField>,
): void {
  for (const field of Object.keys(cells) as ProductField[]) {
    const text = readText(cells[field]);
    if (field === 'stock' || field === 'centre' || text === '') continue;
    if (text === readText(first.cells[field])) continue;
    throw new RowFault(
      say(
        `The product has another "${headers[field]}" in row ${first.row}. Only its stock can differ by centre.`,
        `El producto tiene otro dato de "${headers[field]}" en la fila ${first.row}. Solo el stock puede variar por centro.`,
      ),
    );
  }
}

/** Only a written 0 is a tax of 0%. An empty cell is exempt, like a list with no such column. */
function readTax(cell: Cell): Pick<ProductFields, 'taxRate' | 'isZeroRated'> {
  const rate = /^ex(ent[oa])?$/.test(headerKey(cell))
    ? null
    : readPercentage(cell, productFieldName('tax'));
  return { taxRate: rate ?? 0, isZeroRated: rate === 0 };
}

function readFields(cells: ProductRecord['cells']): ProductFields {
  const fields: ProductFields = {};
  const given = (field: ProductField, read: (cell: Cell) => void): void => {
    const cell = cells[field];
    if (cell !== undefined) read(cell);
  };
  for (const field of TEXTS) given(field, (cell) => (fields[field] = readLimited(cell, field)));
  for (const field of GROUPS) given(field, (cell) => (fields[field] = readText(cell) || null));
  for (const field of FLAGS)
    given(field, (cell) => (fields[field] = readYesNo(cell, productFieldName(field))));
  for (const field of ['minOrder', 'packSize', 'packageUnits'] as const) {
    given(
      field,
      (cell) => (fields[field] = readWhole(cell, productFieldName(field), MAX_QUANTITY) || 1),
    );
  }
  given(
    'monthlyCap',
    (cell) => (fields.monthlyCap = readWhole(cell, productFieldName('monthlyCap'), MAX_UNITS)),
  );
  given('maxSales', (cell) => {
    fields.maxSales = Math.min(
      readWhole(cell, productFieldName('maxSales'), MAX_UNITS) || Infinity,
      MAX_QUANTITY,
    );
  });
  // Only staff bring a product back, as another source's list may not know that it was retired.
  if (readYesNo(cells.isRetired, productFieldName('isRetired'))) fields.isRetired = true;
  given('tax', (cell) => Object.assign(fields, readTax(cell)));
  given('traceability', (cell) => (fields.isTraceable ??= namesRegulation(cell)));
  given('dispensing', (cell) => (fields.needsVale ??= headerKey(cell).includes('recetaoficial')));
  if (fields.name === '')
    throw new RowFault(say('The row has no name.', `Falta el dato de «${PRODUCT_LABELS.name}».`));
  return fields;
}

function readLimited(cell: Cell, field: ProductField): string {
  const text = readText(cell);
  if (text.length <= MAX_TEXT_LENGTH) return text;
  throw new RowFault(
    say(
      `The ${field} is longer than ${MAX_TEXT_LENGTH} characters.`,
      `El dato de «${PRODUCT_LABELS[field]}» tiene más de ${formatInteger(MAX_TEXT_LENGTH)} caracteres.`,
    ),
  );
}

function namesRegulation(cell: Cell): boolean {
  return !/^(fuera.*|no|n|0|false|)$/.test(headerKey(cell));
}

async function priceReader(
  sheet: Sheet<ProductField>,
  tally: Tally,
): Promise<(record: ProductRecord) => number | null> {
  const readAmount = await amountColumn(sheet, 'price');
  return ({ row, cells }) => {
    const amount = readAmount(cells.price);
    if (!amount?.centavos) {
      tally.warnOnce(
        row,
        say(
          'There is no price, so the product is listed but not for sale',
          'No tiene precio, así que el producto se muestra pero no se vende',
        ),
      );
      return null;
    }
    if (amount.centavos < 0 || amount.centavos > MAX_PRICE) {
      throw new RowFault(
        say(
          `The price "${readText(cells.price)}" is out of range.`,
          `El precio "${readText(cells.price)}" es negativo o demasiado alto.`,
        ),
      );
    }
    if (amount.rounded)
      tally.warn(
        row,
        say(
          `The price "${cells.price}" was rounded to the centavo.`,
          `El precio "${cells.price}" se redondeó al centavo.`,
        ),
      );
    return amount.centavos;
  };
}
