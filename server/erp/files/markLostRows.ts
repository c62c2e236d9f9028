import { erpKeyOf } from '../../ledger/erpKey';
import { only } from '../../platform/database/sql';
import type { Cell } from '../../platform/files/rows';
import { readText } from '../../platform/imports/cells';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import type { RowGroup } from './groupRows';
import { NET_FIELDS, type InvoiceField, type InvoiceRecord } from './invoiceColumns';
import type { TotalOf } from './readAmounts';

/**
 * A document that has lost a row is rejected when its total does not add up. That fails where the
 * row has no amount, as with a lot or free goods, or where the file's total is each line's.
 */
export function markLostRows(groups: readonly RowGroup[], totalOf: TotalOf): void {
  const lost = groups.filter(
    ({ name, records }) => !name && (totalOf !== 'document' || records.some(hasOnlyUnits)),
  );
  if (lost.length === 0) return;
  const named = groups.filter(({ name }) => name && name.type !== 'receipt');
  const byDigits = groupBy(named, ({ name }) => digitsOf(name?.number));
  const unnumbered = new Set<RowGroup>();
  for (const group of lost) {
    const { cells, fault } = only(group.records);
    const digits = fault ? undefined : digitsOf(cells.number);
    if (!digits) unnumbered.add(group);
    else for (const suspect of byDigits.get(digits) ?? []) mark(suspect, group);
  }
  const [first] = unnumbered;
  if (first && totalOf !== 'document') for (const suspect of named) mark(suspect, first);
  else for (const side of [groups, groups.toReversed()]) markNext(side, unnumbered);
}

function markNext(groups: readonly RowGroup[], lost: ReadonlySet<RowGroup>): void {
  let passed: RowGroup | undefined;
  for (const group of groups) {
    if (group.name && passed) mark(group, passed);
    if (lost.has(group)) passed = group;
    else if (group.name) passed = undefined;
  }
}

function mark(suspect: RowGroup, lost: RowGroup): void {
  suspect.fault ??= say(
    `Row ${only(lost.records).row} is rejected and may be this document's, which its total would not show.`,
    `Se rechazó la fila ${only(lost.records).row}, que puede ser de este comprobante sin que se note en su total.`,
  );
}

function hasOnlyUnits({ cells }: InvoiceRecord): boolean {
  const isFilled = (field: InvoiceField): boolean => /[1-9]/.test(readText(cells[field]));
  return (isFilled('units') || isFilled('lotUnits')) && !NET_FIELDS.some(isFilled);
}

/** A document's number without its type, letter or point of sale, which may be in other cells. */
function digitsOf(number?: Cell): string | undefined {
  return /\d+$/.exec(erpKeyOf('invoice', readText(number)))?.[0];
}
