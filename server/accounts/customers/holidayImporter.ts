import { inArray, sql } from 'drizzle-orm';
import type { ImportChanges } from '../../../src/core/contract/operator/imports';
import { formatDate } from '../../../src/core/rules/format';
import type { Db } from '../../platform/database/Database';
import { insertMany } from '../../platform/database/sql';
import { readDay, readText, readYesNo, required } from '../../platform/imports/cells';
import { Changes } from '../../platform/imports/Changes';
import type { Importer } from '../../platform/imports/Importer';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { holidays } from '../tables';

const COLUMNS = {
  day: ['fecha', 'dia', 'date'],
  name: ['nombre', 'motivo', 'feriado', 'descripcion'],
  remove: ['quitar', 'baja'],
} as const;

const LABELS: Labels<keyof typeof COLUMNS> = { day: 'Fecha', name: 'Nombre', remove: 'Quitar' };
const fieldName = fieldNamer(LABELS);

interface HolidayRow {
  row: number;
  day: string;
  name: string;
  remove: boolean;
}

/** Adds or renames holidays. A row with `remove` set makes its day a working day again. */
export const holidayImporter: Importer<keyof typeof COLUMNS> = {
  kind: 'holidays',
  refreshes: ['orders'],
  columns: COLUMNS,
  labels: LABELS,
  required: [['day']],
  async run({ gateway, sheet, options, tally }) {
    const seen = new Map<string, number>();
    const rows = tally.accept(sheet.records, ({ row, cells }) => {
      const day = required(readDay(cells.day, fieldName('day')), fieldName('day'));
      if (seen.has(day))
        throw new RowFault(
          say(
            `The day ${day} is also in row ${seen.get(day)}.`,
            `El ${formatDate(day)} también está en la fila ${seen.get(day)}.`,
          ),
        );
      const remove = readYesNo(cells.remove, fieldName('remove'));
      seen.set(day, row);
      return { row, day, name: readText(cells.name) || 'Feriado', remove };
    });
    tally.changes = await changesOf(gateway.db, rows);
    if (options.dryRun) return;
    const removed = rows.filter(({ remove }) => remove).map(({ day }) => day);
    await gateway.db.transaction(async (tx) => {
      await insertMany(
        tx,
        holidays,
        rows,
        sql`on conflict (day) do update set name = excluded.name`,
      );
      await tx.delete(holidays).where(inArray(holidays.day, removed));
    });
  },
};

async function changesOf(db: Db, rows: readonly HolidayRow[]): Promise<ImportChanges> {
  const stored = new Map((await db.select().from(holidays)).map(({ day, name }) => [day, name]));
  const changes = new Changes();
  for (const { row, day, name, remove } of rows) {
    const [before, after] = [stored.get(day) ?? null, remove ? null : name];
    if (before === after) changes.count('unchanged');
    else if (before === null) changes.count('added');
    else {
      changes.count('changed');
      changes.show(row, formatDate(day), () => [{ field: LABELS.name, before, after }]);
    }
  }
  return changes.report();
}
