/** Alfabeta's daily price list, zipped or not, as the table that any product list gives. */
import type { Cell, Row } from '../../platform/files/rows';
import type { Format, FormatTable } from '../../platform/imports/formats';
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
  read(bytes, encoding) {
    const files = isZip(bytes) ? unzipManual(bytes) : asLoneManual(bytes);
    return files && toTable(files, encoding);
  },
};

/** Enough lines must look like records: a manual may have damaged ones, and any file one by chance. */
function asLoneManual(bytes: Buffer): ManualFiles | undefined {
  const lines = firstLinesOf(bytes);
  return lines.filter(resemblesRecord).length > lines.length / 5 ? { manual: bytes } : undefined;
}

function toTable(files: ManualFiles, encoding?: string): FormatTable {
  const records = recordsOf(files.manual, encoding);
  const warnings: FormatTable['warnings'] = [];
  const warn = (reason: string): void => void warnings.push({ row: 1, reason });
  const extras = extraColumns({ files, encoding, warn });
  const fields = [...COLUMNS.map(([field]) => field), ...extras.map(({ field }) => field)];
  return {
    headers: fields.map((field) => PRODUCT_LABELS[field]),
    rows: records.map((record) => toRow(record, extras)),
    warnings,
    latestDay: latestDayOf(records),
  };
}

function recordsOf(manual: Buffer, encoding?: string): ManualRecord[] {
  const lines = linesOf(manual, encoding);
  const layout = layoutOf(lines.map(({ text }) => text));
  if (!layout) {
    throw unreadable(
      "The manual's records do not have their fields in the columns of either of Alfabeta's layouts. Load the file as Alfabeta sent it.",
      'Los registros del manual no tienen sus datos en las columnas de ninguno de los formatos de Alfabeta. Cargá el archivo como lo mandó Alfabeta.',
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

function latestDayOf(records: readonly ManualRecord[]): string | undefined {
  const days = new Set(records.flatMap(({ fields, fault }) => (fault ? [] : fields.day)));
  return [...days]
    .sort()
    .at(-1)
    ?.replace(/(....)(..)(..)/, '$1-$2-$3');
}
