import { customerNumbers } from '../../accounts/pharmacies';
import { batchesOf, flatMapInBatches } from '../../platform/imports/batchesOf';
import { readText } from '../../platform/imports/cells';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import type { SheetRecord } from '../../platform/imports/Sheet';
import { say } from '../../platform/say';
import { dayAt } from '../../platform/time';
import { FOR_EVERYONE } from '../discounts/keys';
import { groupChecker } from '../discounts/readConditions';
import { applyChanges } from './applyChanges';
import { KEY_FIELDS, productFinder } from '../import/productFinder';
import { OFFER_COLUMNS, OFFER_LABELS, type OfferField as Field } from './offerColumns';
import { readOffers, type Offer } from './readOffers';

/** A product's rows for one audience and start are the tiers of an offer. */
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
    const { db, now } = run.gateway;
    const reading = { tally: run.tally, today: dayAt(now()), customers: await customerNumbers(db) };
    const offers = await flatMapInBatches([...(await recordsByProduct(run))], ([id, records]) =>
      readOffers(id, records, reading),
    );
    warnOfOpenOffers(run, offers);
    const checkGroup = await groupChecker(db, run.tally);
    for (const { row, rule } of offers) checkGroup(row, rule.customerGroup);
    await applyChanges(run, offers);
  },
};

async function recordsByProduct(run: ImportRun<Field>): Promise<Map<number, SheetRecord<Field>[]>> {
  const groups = new Map<number, SheetRecord<Field>[]>();
  // A malformed row stays with its product, so that the rest of the scale is rejected too.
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

/** Among offers for some customers, an empty cell may be a merged one. */
function warnOfOpenOffers({ tally }: ImportRun<Field>, offers: readonly Offer[]): void {
  if (offers.every(({ rule }) => rule.audience === FOR_EVERYONE)) return;
  for (const { row, rule } of offers) {
    if (rule.kunnr || rule.customerGroup) continue;
    tally.warnOnce(
      row,
      say(
        'The row names no customer or group, so its offer is for everyone',
        'La fila no indica cliente ni grupo, así que su oferta es para todos',
      ),
    );
  }
}
