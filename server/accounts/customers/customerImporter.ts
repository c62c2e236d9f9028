import { formatKunnr } from '../../../src/core/rules/format';
import { toPesos } from '../../../src/core/rules/money';
import type { Db } from '../../platform/database/Database';
import type { Importer } from '../../platform/imports/Importer';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import type { Pharmacy } from '../caller';
import { accountChanged } from '../events';
import { centres, pharmacies } from '../tables';
import { customerChanges } from './customerChanges';
import { publishPaymentRulesChange } from './ownPaymentRules';
import {
  CUSTOMER_COLUMNS,
  CUSTOMER_LABELS,
  acceptedRows,
  readCustomers,
  settleCentres,
  type CustomerField,
  type CustomerRow,
} from './readCustomers';
import { storeRows } from './storeRows';

/** Adds and updates pharmacies, their branches and their centres. It never removes one. */
export const customerImporter: Importer<CustomerField> = {
  kind: 'customers',
  refreshes: ['status', 'content'],
  columns: CUSTOMER_COLUMNS,
  labels: CUSTOMER_LABELS,
  required: [['kunnr']],
  async run({ gateway: { db, now }, sheet, options, tally }) {
    const stored = new Map((await db.select().from(pharmacies)).map((row) => [row.kunnr, row]));
    const storedCentres = new Map((await db.select().from(centres)).map((row) => [row.id, row]));
    const settled = settleCentres(await readCustomers(sheet, stored, tally), storedCentres, tally);
    const rows = keepValidBranches(settled.rows, stored, tally);
    warnOfGaps(rows, tally);
    tally.changes = customerChanges(
      { rows, centres: settled.centres },
      { pharmacies: stored, centres: storedCentres },
    );
    if (options.dryRun) return;

    const used = new Set(rows.map(({ pharmacy }) => pharmacy.centreId));
    const changed = rows
      .map(({ pharmacy }) => pharmacy)
      .filter(
        (pharmacy) => JSON.stringify(pharmacy) !== JSON.stringify(stored.get(pharmacy.kunnr)),
      );
    // A file without these columns must not undo a block or payment days that were set meanwhile.
    const absent = (['disabled', 'paymentDays'] as const).filter(
      (field) => sheet.headers[field] === undefined,
    );
    const except = [...absent, 'overdueDays', 'isOverdueExempt', 'areKeysOff'];
    await db.transaction(async (tx) => {
      const usedCentres = settled.centres.filter(({ id }) => used.has(id));
      await storeRows(tx, centres, usedCentres, { key: 'id' });
      await storeRows(tx, pharmacies, changed, { key: 'kunnr', except });
      for (const pharmacy of changed) {
        const before = stored.get(pharmacy.kunnr);
        if (before) await publishChange(tx, before, pharmacy, now());
      }
    });
  },
};

async function publishChange(tx: Db, before: Pharmacy, after: Pharmacy, now: Date): Promise<void> {
  const { kunnr, disabled, creditLimit } = after;
  await publishPaymentRulesChange(tx, before, after, now);
  if (before.disabled === disabled && before.creditLimit === creditLimit) return;
  await accountChanged.publish(tx, {
    kunnr,
    now,
    data: { disabled, creditLimit },
    before: { creditLimit: toPesos(before.creditLimit), disabled: before.disabled },
    after: { creditLimit: toPesos(creditLimit), disabled },
  });
}

/** Branches go one level deep, under a pharmacy that exists. A rejection can orphan other rows. */
function keepValidBranches(
  rows: CustomerRow[],
  stored: ReadonlyMap<string, Pharmacy>,
  tally: Tally,
): CustomerRow[] {
  const after = new Map(stored);
  for (const { pharmacy } of rows) after.set(pharmacy.kunnr, pharmacy);
  const staysAParent = new Set(
    [...stored.values()]
      .filter(({ kunnr, parentKunnr }) => after.get(kunnr)?.parentKunnr === parentKunnr)
      .map(({ parentKunnr }) => parentKunnr),
  );
  const valid = acceptedRows(rows, tally, ({ pharmacy: { kunnr, parentKunnr } }) => {
    if (!parentKunnr) return;
    const parent = after.get(parentKunnr);
    if (!parent)
      throw new RowFault(
        say(
          `Its parent ${parentKunnr} is not a customer.`,
          `Su casa central, ${formatKunnr(parentKunnr)}, no es un cliente.`,
        ),
      );
    if (staysAParent.has(kunnr))
      throw new RowFault(
        say(
          'It has branches, so it cannot be one.',
          'Tiene sucursales, así que no puede ser sucursal de otra.',
        ),
      );
    if (parent.parentKunnr && !staysAParent.has(parentKunnr)) {
      throw new RowFault(
        say(
          `Its parent ${parentKunnr} is itself a branch.`,
          `Su casa central, ${formatKunnr(parentKunnr)}, es a su vez una sucursal.`,
        ),
      );
    }
  });
  return valid.length === rows.length ? rows : keepValidBranches(valid, stored, tally);
}

function warnOfGaps(rows: readonly CustomerRow[], tally: Tally): void {
  for (const { row, pharmacy } of rows) {
    if (pharmacy.creditLimit === 0)
      tally.warnOnce(
        row,
        say(
          'With no credit, the pharmacy cannot order',
          'Sin crédito, la farmacia no puede hacer pedidos',
        ),
      );
    if (!pharmacy.centreId)
      tally.warnOnce(
        row,
        say(
          'With no centre, the pharmacy has no cut-off',
          'Sin centro, la farmacia no tiene horario de cierre',
        ),
      );
  }
}
