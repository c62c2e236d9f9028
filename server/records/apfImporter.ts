import { sql } from 'drizzle-orm';
import { insertMany } from '../platform/database/sql';
import { amountColumn } from '../platform/imports/amountColumn';
import { readCode, readDay, readText, readWhole, required } from '../platform/imports/cells';
import type { Importer } from '../platform/imports/Importer';
import { fieldNamer, type Labels } from '../platform/imports/labels';
import { RowFault } from '../platform/imports/Tally';
import { say } from '../platform/say';
import { asKey, KUNNR_HEADERS, KUNNR_LABEL, kunnrReader, recordsImported } from './importedRecords';
import { apfRecords } from './tables';

const COLUMNS = {
  kunnr: KUNNR_HEADERS,
  number: ['liquidacion', 'comprobante', 'numero', 'nro'],
  day: ['fecha', 'date'],
  insurer: ['obrasocial', 'entidad', 'financiador'],
  period: ['periodo'],
  concept: ['concepto', 'detalle'],
  prescriptions: ['recetas', 'cantidadderecetas'],
  amount: ['importe', 'monto', 'total'],
  status: ['estado'],
} as const;

const LABELS: Labels<keyof typeof COLUMNS> = {
  kunnr: KUNNR_LABEL,
  number: 'Liquidación',
  day: 'Fecha',
  insurer: 'Obra social',
  period: 'Período',
  concept: 'Concepto',
  prescriptions: 'Recetas',
  amount: 'Importe',
  status: 'Estado',
};
const fieldName = fieldNamer(LABELS);

/** A record is known by its customer, insurer and number, so importing it again updates it. */
export const apfImporter: Importer<keyof typeof COLUMNS> = {
  kind: 'apf',
  refreshes: ['orders'],
  columns: COLUMNS,
  labels: LABELS,
  required: [['kunnr'], ['number'], ['day'], ['insurer'], ['amount']],
  counts: ['prescriptions'],
  async run({ gateway: { db, now }, sheet, options, tally }) {
    const readKunnr = await kunnrReader(db);
    const readAmount = await amountColumn(sheet, 'amount');
    const seen = new Map<string, number>();
    const records = await tally.acceptAll(sheet.records, ({ row, cells }) => {
      const record = {
        kunnr: readKunnr(cells.kunnr),
        number: asKey(readCode(cells.number), fieldName('number')),
        insurer: asKey(readText(cells.insurer).normalize().toUpperCase(), fieldName('insurer')),
        day: required(readDay(cells.day, fieldName('day')), fieldName('day')),
        period: readText(cells.period),
        concept: readText(cells.concept),
        prescriptions: readWhole(
          cells.prescriptions,
          fieldName('prescriptions', 'count of prescriptions'),
          1_000_000,
        ),
        amount: required(readAmount(cells.amount), fieldName('amount')).centavos,
        status: readText(cells.status),
      };
      const key = JSON.stringify([record.kunnr, record.number, record.insurer]);
      if (seen.has(key))
        throw new RowFault(
          say(
            `Row ${seen.get(key)} is the same record.`,
            `La fila ${seen.get(key)} es el mismo registro.`,
          ),
        );
      seen.set(key, row);
      return record;
    });
    if (options.dryRun || records.length === 0) return;
    // What the file has no column for stays as it was.
    const given = (['day', 'amount', 'period', 'concept', 'prescriptions', 'status'] as const)
      .filter((field) => sheet.headers[field] !== undefined)
      .map((field) => `${field} = excluded.${field}`);
    await db.transaction(async (tx) => {
      await insertMany(
        tx,
        apfRecords,
        records,
        sql`on conflict (kunnr, number, insurer) do update set ${sql.raw(given.join())}`,
      );
      await recordsImported.publish(tx, {
        kunnr: null,
        now: now(),
        data: { kind: 'apf', records: records.length },
      });
    });
  },
};
