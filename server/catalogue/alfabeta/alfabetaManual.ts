/** Alfabeta's daily price list, zipped or not, as the table that any product list gives. */
import { formatDate } from '../../../src/core/rules/format';
import type { Cell, Row } from '../../platform/files/rows';
import type { Format, FormatOptions, FormatTable } from '../../platform/imports/formats';
import { rowsFromThisOne } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { PRODUCT_LABELS, type ProductField } from '../import/columns';
import { extraColumns, type ExtraColumn } from './extraColumns';
import { firstLinesOf, linesOf } from './lines';
import { faultOf, fieldsOf, layoutOf, resemblesRecord, type Fields } from './records';
import { unreadable } from './unreadable';
import { isZip, unzipManual, type ManualFiles } from './unzipManual';

interface ManualRecord {
  number: number;
  fields: Fields;
  fault?: string;
}

const yesOrNo = (flag: string): string => (flag === '1' ? 'SI' : 'NO');

const COLUMNS: [ProductField, (fields: Fields) => Cell][] = [
  ['alfabeta', ({ alfabeta }) => String(Number(alfabeta))],
  ['name', ({ name }) => name.trim()],
  ['presentation', ({ presentation }) => presentation.trim()],
  ['lab', ({ lab }) => lab.trim()],
  ['price', ({ price }) => Number(price) / 100],
  ['troquel', ({ troquel }) => troquel.trim()],
  ['barcode', ({ barcode }) => barcode.trim()],
  ['packageUnits', ({ units }) => Number(units)],
  ['isCool', ({ isCool }) => yesOrNo(isCool)],
  ['isRetired', ({ isRetired }) => yesOrNo(isRetired)],
];

export const alfabetaManual: Format = {
  kind: 'products',
  read(bytes, options) {
    const files = isZip(bytes) ? unzipManual(bytes) : asLoneManual(bytes);
    return files && toTable(files, options);
  },
};

/** A few damaged records do not make it another kind of file, nor one lucky row a manual. */
function asLoneManual(bytes: Buffer): ManualFiles | undefined {
  const lines = firstLinesOf(bytes);
  return lines.filter(resemblesRecord).length > lines.length / 5 ? { manual: bytes } : undefined;
}

function toTable(files: ManualFiles, { encoding, today }: FormatOptions): FormatTable {
  const records = recordsOf(files.manual, encoding);
  const warnings: FormatTable['warnings'] = [];
  const warn = (reason: string): void => void warnings.push({ row: 1, reason });
  const extras = extraColumns({ files, encoding, warn });
  const fields = [...COLUMNS.map(([field]) => field), ...extras.map(({ field }) => field)];
  return {
    headers: fields.map((field) => PRODUCT_LABELS[field]),
    rows: records.map((record) => toRow(record, extras)),
    warnings: [...warnings, ...(today ? warnOfDaysAhead(records, today) : [])],
  };
}

function recordsOf(manual: Buffer, encoding?: string): ManualRecord[] {
  const lines = linesOf(manual, encoding);
  const layout = layoutOf(lines.map(({ text }) => text));
  if (!layout) {
    throw unreadable(
      "The manual's records do not settle on either of Alfabeta's layouts, of 156 or 159 characters. Load the file as Alfabeta sent it.",
      'Los registros del manual no siguen con claridad ninguno de los formatos de Alfabeta, de 156 o 159 caracteres. Cargá el archivo como lo mandó Alfabeta.',
    );
  }
  return lines.map(({ number, text }) => ({
    number,
    fields: fieldsOf(text, layout.shift),
    fault: faultOf(text, layout),
  }));
}

/** A faulty record keeps only its name, so that the workbook of rejected rows has no misread price. */
function toRow({ number, fields, fault }: ManualRecord, extras: readonly ExtraColumn[]): Row {
  if (fault) {
    const cells = COLUMNS.map(([field, read]) => (field === 'name' ? read(fields) : ''));
    return { number, cells, fault };
  }
  const own = COLUMNS.map(([, read]) => read(fields));
  const added = extras.map(({ cells }) => cells.get(Number(fields.alfabeta)) ?? '');
  return { number, cells: [...own, ...added] };
}

/** A record's date is that of its price's last change, so it does not date the list. */
function warnOfDaysAhead(records: readonly ManualRecord[], today: string): FormatTable['warnings'] {
  const dayOf = ({ day }: Fields): string => day.replace(/(....)(..)(..)/, '$1-$2-$3');
  const ahead = records.filter(({ fields, fault }) => !fault && dayOf(fields) > today);
  return ahead.slice(0, 1).map(({ number, fields }) => ({
    row: number,
    reason:
      say(
        `The price is dated ${dayOf(fields)}, after today, and applies with the rest of the list`,
        `El precio tiene fecha del ${formatDate(dayOf(fields))}, posterior a hoy, y rige con el resto de la lista`,
      ) + rowsFromThisOne(ahead.length),
  }));
}
