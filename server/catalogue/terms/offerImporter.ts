import type { OfferTier } from '../../../src/core/rules/price';
import { MAX_QUANTITY } from '../../../src/core/rules/quantity';
import { only } from '../../platform/database/sql';
import { batchesOf, flatMapInBatches } from '../../platform/imports/batchesOf';
import {
  readDay,
  readPercentage,
  readText,
  readWhole,
  readYesNo,
} from '../../platform/imports/cells';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { fieldNamer } from '../../platform/imports/labels';
import type { SheetRecord } from '../../platform/imports/readSheet';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { dayAt } from '../../platform/time';
import type { ProductFields } from '../import/readProducts';
import { applyChanges } from './applyChanges';
import { KEY_FIELDS, productFinder } from './identify';
import { OFFER_COLUMNS, OFFER_LABELS, type OfferField as Field } from './offerColumns';

const fieldName = fieldNamer(OFFER_LABELS);

interface OfferRow {
  row: number;
  tier: OfferTier;
  terms: ProductFields;
}

/** A product's rows are the tiers of its offer, and replace the one that it had. */
export const offerImporter: Importer<Field> = {
  kind: 'offers',
  refreshes: ['catalogue'],
  columns: OFFER_COLUMNS,
  labels: OFFER_LABELS,
  required: [KEY_FIELDS, ['discount']],
  counts: ['minimum', 'monthlyCap', 'packSize'],
  takes: ['scheme', 'ignore'],
  takesTurnsWith: 'products',
  async run(run) {
    const today = dayAt(run.gateway.now());
    const offers = await flatMapInBatches([...(await recordsByProduct(run))], ([id, records]) => {
      const fields = readOffer(records, run.tally, today);
      return fields ? [{ id, row: only(records).row, fields }] : [];
    });
    await applyChanges(run, offers);
  },
};

async function recordsByProduct(run: ImportRun<Field>): Promise<Map<number, SheetRecord<Field>[]>> {
  const groups = new Map<number, SheetRecord<Field>[]>();
  // A malformed row stays with its product, so that it takes the rest of the scale down with it.
  // So does a tier that names no product, as under a merged cell.
  let id: number | undefined;
  for await (const records of batchesOf(run.sheet.records)) {
    const productOf = await productFinder(run, records);
    for (const record of records) {
      const { cells } = record;
      const isStray =
        !!id && !!readText(cells.discount) && KEY_FIELDS.every((field) => !readText(cells[field]));
      if (!isStray) [id] = run.tally.accept([{ ...record, fault: undefined }], productOf);
      const fault = isStray
        ? say(
            'The row names no product: repeat its code in every tier.',
            'La fila no indica el producto: repetí su código en cada escala.',
          )
        : record.fault;
      const tier = { ...record, fault };
      if (id && !groups.get(id)?.push(tier)) groups.set(id, [tier]);
    }
  }
  return groups;
}

/** Half a scale would sell at prices that nobody set, so a product's rows stand or fall together. */
function readOffer(
  records: readonly SheetRecord<Field>[],
  tally: Tally,
  today: string,
): ProductFields | undefined {
  const rows = tally
    .accept(records, readRow)
    .sort((one, other) => one.tier.minimum - other.tier.minimum);
  const fault =
    rows.length < records.length
      ? say('Another row of this product was rejected.', 'Se rechazó otra fila de este producto.')
      : faultOf(rows);
  const [first] = rows;
  if (fault || !first) return void rows.forEach(({ row }) => tally.reject(row, fault ?? ''));
  if ((first.terms.offerEndsOn ?? today) < today)
    tally.warn(first.row, say('The offer has already ended.', 'La oferta ya terminó.'));
  return {
    ...first.terms,
    offerTiers: rows.map((one) => one.tier).filter((tier) => tier.discountPercentage > 0),
  };
}

function readRow({ row, cells }: SheetRecord<Field>): OfferRow {
  const discountPercentage = readPercentage(cells.discount, fieldName('discount'));
  if (discountPercentage === null)
    throw new RowFault(
      say(
        'The row has no discount: write 0 to end an offer.',
        'Falta el descuento: escribí 0 para terminar una oferta.',
      ),
    );
  if (discountPercentage === 100)
    throw new RowFault(
      say(
        'A discount of 100% would give the product away.',
        'Con un descuento del 100%, el producto saldría gratis.',
      ),
    );
  const terms: OfferRow['terms'] = {
    offerEndsOn: readDay(cells.ends, fieldName('ends', 'end')),
    isTransfer: readYesNo(cells.transfer, fieldName('transfer')),
  };
  if (cells.unmissableGroup !== undefined)
    terms.unmissableGroup = readText(cells.unmissableGroup) || null;
  if (cells.monthlyCap !== undefined)
    terms.monthlyCap = readWhole(cells.monthlyCap, fieldName('monthlyCap'), 1e9);
  if (cells.packSize !== undefined)
    terms.packSize = readWhole(cells.packSize, fieldName('packSize'), MAX_QUANTITY) || 1;
  const minimum = readWhole(cells.minimum, fieldName('minimum'), MAX_QUANTITY) || 1;
  return { row, tier: { minimum, discountPercentage }, terms };
}

function faultOf(rows: readonly OfferRow[]): string | undefined {
  if (new Set(rows.map(({ terms }) => JSON.stringify(terms))).size > 1) {
    return say(
      "The product's rows differ in more than their minimum and discount.",
      'Las filas del producto difieren en algo más que la cantidad mínima y el descuento.',
    );
  }
  const climbs = rows.every(({ tier }, index) => {
    const lower = rows[index - 1]?.tier;
    return (
      !lower || (tier.minimum > lower.minimum && tier.discountPercentage > lower.discountPercentage)
    );
  });
  return climbs
    ? undefined
    : say(
        "Each of a product's tiers needs more units and a larger discount than the last.",
        'Cada escala de un producto necesita más unidades y más descuento que la anterior.',
      );
}
