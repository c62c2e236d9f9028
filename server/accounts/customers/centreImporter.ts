import { readText, required } from '../../platform/imports/cells';
import { Changes, type Shown } from '../../platform/imports/Changes';
import type { Importer } from '../../platform/imports/Importer';
import type { Labels } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { centres } from '../tables';
import {
  readCentreId,
  readCutoffs,
  readWeekdays,
  SCHEDULE_COLUMNS,
  SCHEDULE_LABELS,
  writeWeekdays,
} from './readCentre';
import { withChanges, readOptional, storeRows } from './storeRows';

export type Centre = typeof centres.$inferInsert;

const COLUMNS = {
  centre: ['centro', 'codigo', 'id', 'center'],
  name: ['nombre'],
  ...SCHEDULE_COLUMNS,
  address: ['domicilio', 'direccion'],
  postalCode: ['codigopostal', 'cp'],
  locality: ['localidad'],
  phones: ['telefonos', 'telefono', 'phone'],
  fax: [],
} as const;

const LABELS: Labels<keyof typeof COLUMNS> = {
  centre: 'Centro',
  name: 'Nombre',
  ...SCHEDULE_LABELS,
  address: 'Domicilio',
  postalCode: 'Código postal',
  locality: 'Localidad',
  phones: 'Teléfonos',
  fax: 'Fax',
};

export const SHOWN_OF_CENTRE: Shown<Centre> = {
  name: [LABELS.name],
  cutoffTimes: [LABELS.cutoffs, (times) => times.join(' ')],
  weekdays: [LABELS.weekdays, writeWeekdays],
  address: [LABELS.address],
  postalCode: [LABELS.postalCode],
  locality: [LABELS.locality],
  phones: [LABELS.phones],
  fax: [LABELS.fax],
};

/** A centre as it will be: a stored one with these changes, or a new one, which needs cut-offs. */
export function centreWith(
  stored: Centre | undefined,
  id: string,
  changes: Partial<Centre>,
): Centre {
  const centre = withChanges(stored ?? { id, name: id, cutoffTimes: [] }, changes);
  if (centre.cutoffTimes.length > 0) return { weekdays: [1, 2, 3, 4, 5, 6], ...centre };
  throw new RowFault(
    say(
      `The centre ${id} is new, so it needs its cut-off times.`,
      `El centro ${id} es nuevo, así que necesita sus horarios de cierre.`,
    ),
  );
}

export const centreImporter: Importer<keyof typeof COLUMNS> = {
  kind: 'centres',
  refreshes: ['orders', 'content'],
  columns: COLUMNS,
  labels: LABELS,
  required: [['centre']],
  takesTurnsWith: 'customers',
  async run({ gateway: { db }, sheet, options, tally }) {
    const stored = new Map((await db.select().from(centres)).map((centre) => [centre.id, centre]));
    const rowOf = new Map<string, number>();
    const changes = new Changes();
    const rows = tally.accept(sheet.records, ({ row, cells }) => {
      const id = required(readCentreId(cells.centre), say('centre', LABELS.centre));
      if (rowOf.has(id))
        throw new RowFault(
          say(
            `The centre ${id} is also in row ${rowOf.get(id)}.`,
            `El centro ${id} también está en la fila ${rowOf.get(id)}.`,
          ),
        );
      const centre = centreWith(stored.get(id), id, {
        name: readText(cells.name) || undefined,
        cutoffTimes: readCutoffs(cells.cutoffs),
        weekdays: readWeekdays(cells.weekdays),
        address: readOptional(cells.address),
        postalCode: readOptional(cells.postalCode),
        locality: readOptional(cells.locality),
        phones: readOptional(cells.phones),
        fax: readOptional(cells.fax),
      });
      rowOf.set(id, row);
      const before = stored.get(id);
      changes.compare({ row, subject: before?.name ?? id }, SHOWN_OF_CENTRE, before, centre);
      return centre;
    });
    tally.changes = changes.report();
    if (!options.dryRun) await storeRows(db, centres, rows, { key: 'id' });
  },
};
