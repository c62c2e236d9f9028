/** The columns that come from the files beside the manual. */
import { UnreadableFile } from '../../platform/files/UnreadableFile';
import { say } from '../../platform/say';
import type { ProductField } from '../import/columns';
import { linesOf, type Line } from './lines';
import type { ManualFiles } from './unzipManual';

export interface ExtraColumn {
  field: ProductField;
  /** By Alfabeta number. */
  cells: Map<number, string>;
}

interface Reading {
  files: ManualFiles;
  encoding?: string;
  warn(reason: string): void;
}

/** Each line is a number and its value. A space before a leading zero shows a shifted one. */
const LINES = {
  manextra: /^(?=[ \d]{4}\d)(.{5}).{7}([ \d]{4}\d| {5})/,
  monodro: /^(?! 0)(?=[ \d]{4}\d)(.{5})(.*)$/,
  barextra: /^(?=[ \d]{4}\d)(.{5})(.{0,13}) *$/,
};

/** A column is left out unless its files are there and valid, as empty cells would erase data. */
export function extraColumns(reading: Reading): ExtraColumn[] {
  return [drugColumn(reading), barcodeColumn(reading)].filter((column) => column !== undefined);
}

function drugColumn(reading: Reading): ExtraColumn | undefined {
  const { files, warn } = reading;
  if (!files.manextra !== !files.monodro) {
    const missing = files.manextra ? 'monodro' : 'manextra';
    warn(
      say(
        `The zip has no ${missing}.txt, so drugs stay as they are`,
        `El zip no trae ${missing}.txt, así que las drogas quedan como están`,
      ),
    );
  }
  const [codes, drugs] = [pairsOf('manextra', reading), pairsOf('monodro', reading)];
  if (!codes || !drugs) return undefined;
  const names = new Map(drugs);
  const unnamed = codes.filter(([, code]) => Number(code) > 0 && !names.has(Number(code))).length;
  if (unnamed > 0) {
    warn(
      say(
        `Products left with no drug, as monodro.txt lacks its code: ${unnamed}`,
        `Productos que quedan sin droga, porque su código falta en monodro.txt: ${unnamed}`,
      ),
    );
  }
  const cells = new Map(codes.map(([number, code]) => [number, names.get(Number(code)) ?? '']));
  return { field: 'drug', cells };
}

function barcodeColumn(reading: Reading): ExtraColumn | undefined {
  const pairs = pairsOf('barextra', reading);
  if (!pairs) return undefined;
  const cells = new Map<number, string>();
  for (const [number, barcode] of pairs) {
    cells.set(number, `${cells.get(number) ?? ''} ${barcode}`.trim());
  }
  return { field: 'otherBarcodes', cells };
}

function pairsOf(name: keyof typeof LINES, reading: Reading): [number, string][] | undefined {
  const bytes = reading.files[name];
  if (!bytes) return undefined;
  const leaveOut = (english: string, spanish: string): undefined =>
    void reading.warn(
      say(`${name}.txt is not read, as ${english}`, `No se lee ${name}.txt, porque ${spanish}`),
    );
  const lines = readableLinesOf(bytes, reading.encoding);
  const [first] = lines;
  if (!first) return leaveOut('it is empty or damaged', 'está vacío o dañado');
  const pairs: [number, string][] = [];
  for (const { number, text } of lines) {
    const [, key, value = ''] = LINES[name].exec(text) ?? [];
    // Its lines are all digits, so only their length shows that one has shifted.
    const isShifted = name === 'manextra' && text.length !== first.text.length;
    if (isShifted || !Number.isInteger(Number(key))) {
      return leaveOut(`its line ${number} is damaged`, `su línea ${number} está dañada`);
    }
    pairs.push([Number(key), value.trim()]);
  }
  return pairs;
}

/** None for a file that is empty or is not text. */
function readableLinesOf(bytes: Buffer, encoding?: string): Line[] {
  try {
    return linesOf(bytes, encoding);
  } catch (error) {
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}
