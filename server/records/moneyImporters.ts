import { sql } from 'drizzle-orm';
import { toKunnr } from '../../src/core/rules/codes';
import { formatDate } from '../../src/core/rules/format';
import { insertMany, recordset } from '../platform/database/sql';
import { amountColumn } from '../platform/imports/amountColumn';
import { readCode, readDay, readText, readYesNo, required } from '../platform/imports/cells';
import type { Importer, ImportRun } from '../platform/imports/Importer';
import { fieldNamer, type Labels } from '../platform/imports/labels';
import type { SheetRecord } from '../platform/imports/Sheet';
import { RowFault } from '../platform/imports/Tally';
import { say } from '../platform/say';
import { asKey, KUNNR_HEADERS, KUNNR_LABEL, kunnrReader, recordsImported } from './importedRecords';
import { mentaLines, tickets } from './tables';

const SHARED_COLUMNS = {
  kunnr: KUNNR_HEADERS,
  date: ['fecha'],
  amount: ['importe', 'monto', 'total'],
};

type SharedField = keyof typeof SHARED_COLUMNS;
type TicketField = SharedField | 'ticket' | 'description' | 'closed';
type MentaField = SharedField | 'menta' | 'docContab' | 'ejerContab' | 'concept';
type Shared = { kunnr: string; day: string; amount: number };

const SHARED_LABELS: Labels<SharedField> = { kunnr: KUNNR_LABEL, date: 'Fecha', amount: 'Importe' };
const TICKET_LABELS: Labels<TicketField> = {
  ...SHARED_LABELS,
  ticket: 'Número de ticket',
  description: 'Descripción',
  closed: 'Cerrado',
};
const MENTA_LABELS: Labels<MentaField> = {
  ...SHARED_LABELS,
  menta: 'Número de menta',
  docContab: 'Documento contable',
  ejerContab: 'Ejercicio contable',
  concept: 'Concepto',
};
const fieldName = fieldNamer({ ...TICKET_LABELS, ...MENTA_LABELS });

/** Reads a row's customer, date and amount. */
async function sharedReader({
  gateway,
  sheet,
  tally,
}: Pick<ImportRun<SharedField>, 'gateway' | 'sheet' | 'tally'>): Promise<
  (record: SheetRecord<SharedField>) => Shared
> {
  const readKunnr = await kunnrReader(gateway.db);
  const readAmount = await amountColumn(sheet, 'amount');
  return ({ row, cells }) => {
    const kunnr = readKunnr(cells.kunnr);
    const day = required(readDay(cells.date, fieldName('date')), fieldName('date'));
    const amount = required(readAmount(cells.amount), fieldName('amount'));
    if (amount.rounded)
      tally.warnOnce(
        row,
        say('The amount was rounded to the centavo', 'El importe se redondeó al centavo'),
      );
    return { kunnr, day, amount: amount.centavos };
  };
}

/** A ticket that is imported again is replaced, or removed if it is marked as closed. */
export const ticketImporter: Importer<TicketField> = {
  kind: 'tickets',
  refreshes: ['payments'],
  columns: {
    ...SHARED_COLUMNS,
    ticket: ['nroticket', 'numero', 'number'],
    description: ['descripcion', 'concepto', 'detalle'],
    closed: ['cerrado', 'facturado'],
  },
  labels: TICKET_LABELS,
  required: [['kunnr'], ['ticket'], ['date'], ['amount']],
  async run(run) {
    const { gateway, sheet, options, tally } = run;
    const readShared = await sharedReader(run);
    const seen = new Map<string, number>();
    const rows = await tally.acceptAll(sheet.records, (record) => {
      const { row, cells } = record;
      const ticket = {
        ...readShared(record),
        number: asKey(readCode(cells.ticket), fieldName('ticket')),
        description: readText(cells.description),
        closed: readYesNo(cells.closed, fieldName('closed')),
      };
      const key = `${ticket.kunnr} ${ticket.number}`;
      if (seen.has(key))
        throw new RowFault(
          say(
            `Row ${seen.get(key)} has the same ticket.`,
            `La fila ${seen.get(key)} tiene el mismo ticket.`,
          ),
        );
      seen.set(key, row);
      return ticket;
    });
    if (options.dryRun) return;
    await gateway.db.transaction(async (tx) => {
      const given = recordset(rows, 'given', 'kunnr text, number text');
      await tx.delete(tickets).where(sql`(kunnr, number) in (select * from ${given})`);
      await insertMany(
        tx,
        tickets,
        rows.filter((ticket) => !ticket.closed),
      );
      const data = { kind: 'tickets', records: rows.length };
      await recordsImported.publish(tx, { kunnr: null, now: gateway.now(), data });
    });
  },
};

/** One row for each line. A menta is replaced whole, or not at all: part of one has a wrong total. */
export const mentaImporter: Importer<MentaField> = {
  kind: 'mentas',
  refreshes: ['payments'],
  columns: {
    ...SHARED_COLUMNS,
    menta: ['nromenta', 'liquidacion', 'numero', 'number'],
    docContab: ['documento', 'documentocontable', 'comprobante', 'document'],
    ejerContab: ['ejercicio', 'ejerciciocontable', 'year'],
    concept: ['concepto', 'descripcion', 'detalle'],
  },
  labels: MENTA_LABELS,
  required: [['kunnr'], ['menta'], ['date'], ['docContab'], ['amount']],
  async run(run) {
    const lines = wholeMentas(run, await readMentaLines(run));
    if (run.options.dryRun) return;
    await run.gateway.db.transaction(async (tx) => {
      const given = recordset(lines, 'given', 'kunnr text, menta text');
      await tx.delete(mentaLines).where(sql`(kunnr, menta) in (select * from ${given})`);
      await insertMany(tx, mentaLines, lines);
      const data = { kind: 'mentas', records: lines.length };
      await recordsImported.publish(tx, { kunnr: null, now: run.gateway.now(), data });
    });
  },
};

type MentaLine = typeof mentaLines.$inferInsert;

/** A line's position is its row in the file. */
async function readMentaLines(run: ImportRun<MentaField>): Promise<MentaLine[]> {
  const readShared = await sharedReader(run);
  const days = new Map<string, string>();
  return run.tally.acceptAll(run.sheet.records, (record) => {
    const { row, cells } = record;
    const shared = readShared(record);
    const menta = asKey(readCode(cells.menta), fieldName('menta'));
    const year = readText(cells.ejerContab) || shared.day.slice(0, 4);
    if (!/^\d{4}$/.test(year))
      throw new RowFault(
        say(
          `The ejerContab "${year}" is not a year.`,
          `En «${MENTA_LABELS.ejerContab}», "${year}" no es un año.`,
        ),
      );
    const day = days.get(mentaOf(record)) ?? shared.day;
    if (day !== shared.day)
      throw new RowFault(
        say(
          `An earlier row dates menta ${menta} ${day}.`,
          `Una fila anterior le da a la menta ${menta} la fecha ${formatDate(day)}.`,
        ),
      );
    days.set(mentaOf(record), day);
    const document = asKey(readCode(cells.docContab), fieldName('docContab'));
    return { ...shared, menta, position: row, document, year, concept: readText(cells.concept) };
  });
}

function mentaOf({ cells }: SheetRecord<MentaField>): string {
  return `${toKunnr(readCode(cells.kunnr))} ${readCode(cells.menta)}`;
}

function wholeMentas({ sheet, tally }: ImportRun<MentaField>, lines: MentaLine[]): MentaLine[] {
  const accepted = new Set(lines.map((line) => line.position));
  const rejected = sheet.records.filter(({ row }) => !accepted.has(row));
  const badRows = new Map(rejected.map((record) => [mentaOf(record), record.row]));
  // A bad row whose customer or menta is unreadable may belong with any row that shares the other.
  const customers = new Set(lines.map((line) => line.kunnr));
  const strays = new Map(
    rejected.flatMap(({ row, cells }): [string, number][] => {
      const [kunnr, menta] = [toKunnr(readCode(cells.kunnr)) ?? '', readCode(cells.menta)];
      if (menta === '') return [[`customer ${kunnr}`, row]];
      return customers.has(kunnr) ? [] : [[`menta ${menta}`, row]];
    }),
  );
  return lines.filter(({ kunnr, menta, position }) => {
    const badRow =
      badRows.get(`${kunnr} ${menta}`) ??
      strays.get(`customer ${kunnr}`) ??
      strays.get(`menta ${menta}`);
    if (badRow)
      tally.reject(
        position,
        say(
          `Menta ${menta} would be incomplete without row ${badRow}.`,
          `La menta ${menta} quedaría incompleta sin la fila ${badRow}.`,
        ),
      );
    return !badRow;
  });
}
