/** The rows of a discounts file, each read by itself. */
import { CUSTOMER_COLUMNS, CUSTOMER_LABELS } from '../../accounts/customers/readCustomers';
import { customerNumbers } from '../../accounts/pharmacies';
import { amountColumn } from '../../platform/imports/amountColumn';
import { batchesOf } from '../../platform/imports/batchesOf';
import { readPercentage, readText, readYesNo } from '../../platform/imports/cells';
import { checkConditions } from '../../platform/imports/checkConditions';
import type { ImportRun } from '../../platform/imports/Importer';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import type { SheetRecord } from '../../platform/imports/Sheet';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { PRODUCT_COLUMNS, PRODUCT_LABELS } from '../import/columns';
import { KEY_COLUMNS, KEY_FIELDS, KEY_LABELS, productFinder } from '../import/productFinder';
import { OFFER_COLUMNS } from '../offers/offerColumns';
import { audienceOf, targetOf } from './keys';
import type { Discount } from './ownPrices';
import { readAudience, readDays, readName } from './readConditions';
import type { DiscountRule } from './tables';

export const DISCOUNT_COLUMNS = {
  kunnr: CUSTOMER_COLUMNS.kunnr,
  group: CUSTOMER_COLUMNS.group,
  ...KEY_COLUMNS,
  lab: PRODUCT_COLUMNS.lab,
  sector: [],
  discount: ['descuento', 'porcentaje', 'dto', 'bonificacion', 'descuento*'],
  netPrice: ['precioneto', 'neto'],
  starts: OFFER_COLUMNS.starts,
  ends: OFFER_COLUMNS.ends,
  remove: ['quitar', 'baja'],
} as const;
export type DiscountField = keyof typeof DISCOUNT_COLUMNS;

export const DISCOUNT_LABELS: Labels<DiscountField> = {
  kunnr: CUSTOMER_LABELS.kunnr,
  group: CUSTOMER_LABELS.group,
  ...KEY_LABELS,
  lab: PRODUCT_LABELS.lab,
  sector: PRODUCT_LABELS.sector,
  discount: 'Descuento',
  netPrice: 'Precio neto',
  starts: 'Desde',
  ends: 'Hasta',
  remove: 'Quitar',
};

const fieldName = fieldNamer(DISCOUNT_LABELS);

type Cells = SheetRecord<DiscountField>['cells'];

export interface RuleRow {
  row: number;
  rule: Omit<DiscountRule, 'id'>;
  isRemoval: boolean;
}

export async function readRules(run: ImportRun<DiscountField>): Promise<RuleRow[]> {
  const { gateway, sheet, tally } = run;
  checkNarrowing(run);
  const customers = await customerNumbers(gateway.db);
  const readPrice = await amountColumn(sheet, 'netPrice');
  const rows: RuleRow[] = [];
  for await (const records of batchesOf(sheet.records)) {
    const naming = records.filter(({ cells }) => namesProduct(cells));
    const productOf = naming.length > 0 ? await productFinder(run, naming) : undefined;
    const read = tally.accept(records, (record): RuleRow => {
      const { row, cells } = record;
      const isRemoval = readYesNo(cells.remove, fieldName('remove'));
      const productId = productOf && namesProduct(cells) ? productOf(record) : null;
      const named = { ...readAudience(cells, customers), ...readTarget(cells, productId) };
      const value = {
        percentage: readPercentage(cells.discount, fieldName('discount')),
        netPrice: readPrice(cells.netPrice)?.centavos ?? null,
      };
      if (!isRemoval) checkValue(value, productId);
      return {
        row,
        isRemoval,
        rule: {
          ...named,
          ...value,
          ...readDays(cells, DISCOUNT_LABELS),
          audience: audienceOf(named),
          target: targetOf(named),
        },
      };
    });
    rows.push(...read);
  }
  return rows;
}

/** With such a column unread, a rule would hold for more than was meant. Beside a code, a name only describes. */
function checkNarrowing({ sheet, options }: ImportRun<DiscountField>): void {
  checkConditions(
    sheet.unread,
    options.ignore,
    /rubro|marca|categoria|segmento|linea|familia|droga|minim|cantidad|troquel/,
  );
  if (KEY_FIELDS.every((field) => sheet.headers[field] === undefined))
    checkConditions(sheet.unread, options.ignore, /producto|articulo|descripcion/);
}

function namesProduct(cells: Cells): boolean {
  return KEY_FIELDS.some((field) => readText(cells[field]));
}

/** Beside a product's code, its laboratory and sector only describe it. */
function readTarget(
  cells: Cells,
  productId: number | null,
): Pick<DiscountRule, 'productId' | 'lab' | 'sector'> {
  return productId
    ? { productId, lab: null, sector: null }
    : { productId, lab: readName(cells.lab), sector: readName(cells.sector) };
}

function checkValue({ percentage, netPrice }: Discount, productId: number | null): void {
  if ((percentage === null) === (netPrice === null))
    throw new RowFault(
      say(
        'A row has a discount or a net price, and not both.',
        'La fila tiene que traer un descuento o un precio neto, y no los dos.',
      ),
    );
  if (percentage === 100 || (netPrice !== null && netPrice <= 0))
    throw new RowFault(
      say('That would give the goods away.', 'Así, la mercadería saldría gratis.'),
    );
  if (netPrice !== null && !productId)
    throw new RowFault(
      say(
        "A net price needs a product's code.",
        'Un precio neto necesita el código de un producto.',
      ),
    );
}
