/** For whom and when a row of discounts or offers holds. */
import type { PgColumn } from 'drizzle-orm/pg-core';
import { formatKunnr } from '../../../src/core/rules/format';
import { CUSTOMER_LABELS, readKunnr } from '../../accounts/customers/readCustomers';
import { pharmacies } from '../../accounts/tables';
import type { Db } from '../../platform/database/Database';
import type { Cell } from '../../platform/files/rows';
import { RowFault, Tally } from '../../platform/imports/Tally';
import { readDay, readText } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import { say } from '../../platform/say';
import { isEveryone } from './keys';
import type { DiscountRule } from './tables';

type Cells = Partial<Record<'kunnr' | 'group' | 'starts' | 'ends', Cell>>;

/** An empty cell, as under a merged one, is not taken for everyone. */
export function readAudience(
  cells: Cells,
  customers: ReadonlySet<string>,
): Pick<DiscountRule, 'kunnr' | 'customerGroup'> {
  const kunnr = readKunnr(cells.kunnr, fieldNamer(CUSTOMER_LABELS)('kunnr', 'customer number'));
  const customerGroup = readName(cells.group);
  if (!kunnr === !customerGroup) {
    throw new RowFault(
      say(
        'A row names a customer or a group, and not both. The group "Todos" is everyone.',
        'La fila tiene que indicar un cliente o un grupo, y no los dos. El grupo «Todos» vale para todos.',
      ),
    );
  }
  if (kunnr && !customers.has(kunnr))
    throw new RowFault(
      say(
        `There is no customer ${formatKunnr(kunnr)}.`,
        `No existe el cliente ${formatKunnr(kunnr)}.`,
      ),
    );
  return { kunnr, customerGroup };
}

/** A dash or an asterisk names nothing. */
export function readName(cell?: Cell): string | null {
  const text = readText(cell);
  if (/^[-–—*]*$/.test(text)) return null;
  if (headerKey(text)) return text;
  throw new RowFault(
    say(
      `The name "${text}" has no Latin letter or digit.`,
      `El nombre "${text}" no tiene letras ni números.`,
    ),
  );
}

export function readDays(
  cells: Cells,
  labels: Labels<'starts' | 'ends'>,
): Pick<DiscountRule, 'startsOn' | 'endsOn'> {
  const fieldName = fieldNamer(labels);
  const startsOn = readDay(cells.starts, fieldName('starts', 'start'));
  const endsOn = readDay(cells.ends, fieldName('ends', 'end'));
  if (startsOn && endsOn && endsOn < startsOn)
    throw new RowFault(
      say('The rule ends before it starts.', 'La regla termina antes de empezar.'),
    );
  return { startsOn, endsOn };
}

/** The names that a column has, as rules compare them. */
export async function namesIn(db: Db, column: PgColumn): Promise<Set<string>> {
  const rows = await db.selectDistinct({ name: column }).from(column.table);
  return new Set(rows.map(({ name }) => headerKey(String(name ?? ''))));
}

/** Gives a function that warns of a group that no customer is in, as it may be misspelt. */
export async function groupChecker(
  db: Db,
  tally: Tally,
): Promise<(row: number, group: string | null) => void> {
  const groups = await namesIn(db, pharmacies.customerGroup);
  return (row, group) => {
    if (!group || isEveryone(group) || groups.has(headerKey(group))) return;
    tally.warnOnce(
      row,
      say(`No customer is in the group "${group}"`, `Ningún cliente es del grupo "${group}"`),
    );
  };
}
