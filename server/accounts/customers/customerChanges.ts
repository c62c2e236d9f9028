import type { ImportChanges } from '../../../src/core/contract/operator/imports';
import { formatKunnr, formatPercent } from '../../../src/core/rules/format';
import { formatCentavos } from '../../platform/formatCentavos';
import { Changes, differencesIn, type Shown } from '../../platform/imports/Changes';
import type { Pharmacy } from '../caller';
import { SHOWN_OF_CENTRE, type Centre } from './centreImporter';
import { CUSTOMER_LABELS as LABELS, type CustomerRow } from './readCustomers';

const SHOWN: Shown<Pharmacy> = {
  name: [LABELS.name],
  parentKunnr: [LABELS.parent, formatKunnr],
  creditLimit: [LABELS.credit, formatCentavos],
  paymentDays: [LABELS.paymentDays],
  discountPercentage: [LABELS.discount, formatPercent],
  customerGroup: [LABELS.group],
  gln: [LABELS.gln],
  cuit: [LABELS.cuit],
  address: [LABELS.address],
  centreId: [LABELS.centre],
  disabled: [LABELS.disabled],
};

/** It counts customers. What changes in a centre is shown at the first row of that centre. */
export function customerChanges(
  given: { rows: readonly CustomerRow[]; centres: readonly Centre[] },
  stored: { pharmacies: ReadonlyMap<string, Pharmacy>; centres: ReadonlyMap<string, Centre> },
): ImportChanges {
  const changes = new Changes();
  for (const { row, pharmacy } of given.rows) {
    const before = stored.pharmacies.get(pharmacy.kunnr);
    const subject = `${(before ?? pharmacy).name} (${formatKunnr(pharmacy.kunnr)})`;
    changes.compare({ row, subject }, SHOWN, before, pharmacy);
  }
  for (const centre of given.centres) {
    const before = stored.centres.get(centre.id);
    const first = given.rows.find(({ pharmacy }) => pharmacy.centreId === centre.id);
    if (!before || !first) continue;
    changes.show(first.row, before.name, () => differencesIn(SHOWN_OF_CENTRE, before, centre));
  }
  return changes.report();
}
