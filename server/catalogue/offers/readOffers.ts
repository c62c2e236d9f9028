/** One product's rows in an offers file. */
import { isDeepStrictEqual } from 'node:util';
import type { OfferTier } from '../../../src/core/rules/price';
import { MAX_QUANTITY } from '../../../src/core/rules/quantity';
import { only } from '../../platform/database/sql';
import { readPercentage, readText, readWhole, readYesNo } from '../../platform/imports/cells';
import { fieldNamer } from '../../platform/imports/labels';
import type { SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { audienceOf, FOR_EVERYONE } from '../discounts/keys';
import { findOverlap } from '../discounts/overlaps';
import { readAudience, readDays, readName } from '../discounts/readConditions';
import type { ProductFields } from '../import/readProducts';
import type { OfferRule } from './tables';
import { OFFER_LABELS, type OfferField as Field } from './offerColumns';

/** A scale for one audience from one day. With no tiers, it ends an offer. */
export interface Offer {
  /** Its first. */
  row: number;
  rule: Omit<OfferRule, 'id'>;
  /** What its rows say of the product itself, whoever buys it. */
  fields: ProductFields;
  hasStarted: boolean;
}

interface Reading {
  tally: Tally;
  today: string;
  customers: ReadonlySet<string>;
}

interface OfferRow {
  row: number;
  tier: OfferTier;
  scope: Omit<Offer['rule'], 'productId' | 'tiers'>;
  fields: ProductFields;
}

const fieldName = fieldNamer(OFFER_LABELS);

/** Half a scale would sell at prices that nobody set, so one bad row rejects all its product's. */
export function readOffers(
  productId: number,
  records: readonly SheetRecord<Field>[],
  reading: Reading,
): Offer[] {
  const { tally, today } = reading;
  const rows = tally
    .accept(records, (record) => readRow(record, reading))
    .sort((one, other) => one.tier.minimum - other.tier.minimum);
  const scales = [...groupBy(rows, ({ scope }) => `${scope.audience} ${scope.startsOn}`).values()];
  const offers = scales.map((scale) => toOffer(productId, scale, today));
  const fault =
    rows.length < records.length
      ? say('Another row of this product was rejected.', 'Se rechazó otra fila de este producto.')
      : (scales.map(faultOf).find(Boolean) ?? overlapIn(offers));
  if (fault) {
    for (const { row } of rows) tally.reject(row, fault);
    return [];
  }
  for (const { row, rule } of offers) {
    if ((rule.endsOn ?? today) < today)
      tally.warn(row, say('The offer has already ended.', 'La oferta ya terminó.'));
  }
  return offers.filter((offer) => !offers.some((other) => follows(other, offer)));
}

function toOffer(productId: number, scale: readonly OfferRow[], today: string): Offer {
  const { scope, fields } = only(scale);
  const tiers = scale.map(({ tier }) => tier).filter((tier) => tier.discountPercentage > 0);
  const row = Math.min(...scale.map((one) => one.row));
  return {
    row,
    rule: { ...scope, productId, tiers },
    fields,
    hasStarted: (scope.startsOn ?? today) <= today,
  };
}

/** Whether one offer has already taken another's place. */
function follows({ rule, hasStarted }: Offer, earlier: Offer): boolean {
  const isEnding = rule.tiers.length === 0;
  if (!hasStarted || !earlier.hasStarted || rule.audience !== earlier.rule.audience) return false;
  // A row that ends one offer does not end another that the same file gives.
  if (isEnding !== (earlier.rule.tiers.length === 0)) return !isEnding;
  return (rule.startsOn ?? '') > (earlier.rule.startsOn ?? '');
}

function readRow({ row, cells }: SheetRecord<Field>, { today, customers }: Reading): OfferRow {
  const minimum = readWhole(cells.minimum, fieldName('minimum'), MAX_QUANTITY) || 1;
  const tier = { minimum, discountPercentage: readDiscount(cells) };
  const isForSome = readText(cells.kunnr) || readName(cells.group);
  const named = isForSome ? readAudience(cells, customers) : { kunnr: null, customerGroup: null };
  const scope = {
    ...named,
    audience: isForSome ? audienceOf(named) : FOR_EVERYONE,
    ...readDays(cells, OFFER_LABELS),
    isTransfer: readYesNo(cells.transfer, fieldName('transfer')),
  };
  const fields = readProductFields(cells);
  const isConditional = scope.audience !== FOR_EVERYONE || (scope.startsOn ?? today) > today;
  if (
    isConditional &&
    (fields.unmissableGroup || fields.monthlyCap || (fields.packSize ?? 1) > 1)
  ) {
    throw new RowFault(
      say(
        'A cap, a pack size or an unmissable group holds at once and for everyone, so it cannot go with a later start, a customer or a group.',
        'El cupo, el paquete y el grupo de imperdibles valen ya y para todos: no pueden ir con un «Desde» futuro, un cliente o un grupo.',
      ),
    );
  }
  return { row, tier, scope, fields };
}

function readDiscount(cells: SheetRecord<Field>['cells']): number {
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
  return discountPercentage;
}

function readProductFields(cells: SheetRecord<Field>['cells']): ProductFields {
  const fields: ProductFields = {};
  if (cells.unmissableGroup !== undefined)
    fields.unmissableGroup = readText(cells.unmissableGroup) || null;
  if (cells.monthlyCap !== undefined)
    fields.monthlyCap = readWhole(cells.monthlyCap, fieldName('monthlyCap'), 1e9);
  if (cells.packSize !== undefined)
    fields.packSize = readWhole(cells.packSize, fieldName('packSize'), MAX_QUANTITY) || 1;
  return fields;
}

function faultOf(scale: readonly OfferRow[]): string | undefined {
  return scale.map((row, index) => faultBetween(scale[index - 1], row)).find(Boolean);
}

function faultBetween(
  lower: OfferRow | undefined,
  { row, tier, scope, fields }: OfferRow,
): string | undefined {
  if (!lower) return undefined;
  const [one, other] = [Math.min(lower.row, row), Math.max(lower.row, row)];
  if (
    !isDeepStrictEqual(
      [scope.endsOn, scope.isTransfer, fields],
      [lower.scope.endsOn, lower.scope.isTransfer, lower.fields],
    )
  ) {
    return say(
      `The product's rows differ in more than their minimum and discount: row ${one} and row ${other}.`,
      `Las filas del producto difieren en algo más que la cantidad mínima y el descuento: la fila ${one} y la fila ${other}.`,
    );
  }
  if (tier.minimum > lower.tier.minimum && tier.discountPercentage > lower.tier.discountPercentage)
    return undefined;
  return say(
    `Each of a product's tiers needs more units and a larger discount than the last: row ${one} and row ${other}.`,
    `Cada escala de un producto necesita más unidades y más descuento que la anterior: la fila ${one} y la fila ${other}.`,
  );
}

function overlapIn(offers: readonly Offer[]): string | undefined {
  const rows = offers.map((offer) => ({ ...offer, isRemoval: offer.rule.tiers.length === 0 }));
  const byAudience = [...groupBy(rows, ({ rule }) => rule.audience).values()];
  return byAudience.map((own) => findOverlap(own, [])).find(Boolean);
}
