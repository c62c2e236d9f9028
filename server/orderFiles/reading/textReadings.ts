/** The ways to read a text: as a table, as a program's export, or as a typed list. */
import { layoutNamed } from '../../../src/core/rules/orderLayouts';
import { fixedWidthReadings, readLayout } from './fixedWidth';
import { readTypedList, type TypedList } from './list/typedList';
import { withNames } from './names/withNames';
import {
  countRead,
  lacksQuantity,
  signatureOf,
  type FileLine,
  type IsLinked,
  type Reading,
  type TextLine,
} from './Reading';
import { splitText } from './splitText';
import { allowanceFor } from './table/allowance';
import { sheetReadings } from './table/blocks';
import { delimitedRows, separatorOf } from './table/delimited';
import { findHeader } from './table/header';
import { isSureCode } from './values';

/** A code, one space and a quantity: a list, whatever a layout could make of it. */
const BARE_PAIR = /^(\d{8,14} [1-9]\d{0,3}|[1-9]\d{0,3} \d{8,14})$/;
/** A program pads its fields, with spaces or with zeros. */
const PADDED = / {2}|\b0\d{1,6}\b/;

export function textReadings(text: string, isLinked: IsLinked, wanted = ''): Reading[] {
  const { lines, forTable } = splitText(text);
  const layout = layoutNamed(wanted);
  if (layout) return [readLayout(lines, layout)];
  if (/^\s*LIST/i.test(wanted)) return withNames(all(readTypedList(lines, isLinked)), lines);
  const separator = separatorOf(lines, isLinked);
  if (!separator)
    return withNames(unseparatedReadings(lines, readTypedList(lines, isLinked)), lines);
  const rows = delimitedRows(forTable, separator);
  const format = separator === '\t' ? 'tsv' : 'csv';
  const tables = sheetReadings({ format, rows, allowance: allowanceFor(rows, wanted) }, isLinked);
  // Under a header, a number that is not called a quantity must not be taken for one.
  if (findHeader(rows)) return tables;
  return withNames(headlessReadings(lines, tables, isLinked), lines);
}

function headlessReadings(
  lines: readonly TextLine[],
  tables: Reading[],
  isLinked: IsLinked,
): Reading[] {
  const offered = tables.filter((table) => !table.isRuledOut);
  const best = Math.max(0, ...offered.map((table) => countRead(table.lines)));
  if (best === 0) return [...unseparatedReadings(lines, readTypedList(lines, isLinked)), ...tables];
  // The separator may be the comma of a description such as `2,5 MG`, right after a barcode.
  const mayBeExport = lines.some(({ text }) => / {2}/.test(text) && !text.includes('\t'));
  const fixed = mayBeExport ? fixedWidthReadings(lines) : [];
  const readings = [...tables, ...fixed.filter((reading) => countRead(reading.lines) >= best)];
  if (offered.some((table) => !table.isGuess && countRead(table.lines) === table.lines.length))
    return readings;
  const list = readTypedList(lines, isLinked);
  const readsMore =
    countRead(list.plain.lines) > best && offered.every((table) => includes(list.plain, table));
  // Someone who types puts a comma in some lines and not in others. In a line that has its cells, an
  // empty one means something, and the list would take the next number for it.
  if (readsMore && offered.every(failsOnlyUnsplit))
    return [...all(list), ...tables.map((table) => ({ ...table, isRuledOut: true }))];
  const isAsked = offered.every((table) => table.isGuess) || (readsMore && offered.length > 1);
  return isAsked ? [...readings, ...all(list)] : readings;
}

function failsOnlyUnsplit({ lines, skipped }: Reading): boolean {
  const hasCells = ({ code, text }: FileLine): boolean => isSureCode(code) || text.includes(' · ');
  return ![...lines, ...skipped.filter(lacksQuantity)].some((line) => line.fault && hasCells(line));
}

/** A typed list can fit a layout by chance, so it competes with them if it makes sense of as many lines. */
function unseparatedReadings(lines: readonly TextLine[], list: TypedList): Reading[] {
  const coded = lines.filter(({ text }) => /\d{8}/.test(text));
  const unpadded = new Set(coded.flatMap(({ number, text }) => (PADDED.test(text) ? [] : number)));
  const listed = list.plain.lines.filter(
    ({ line, code, fault }) => isSureCode(code) && (!fault || unpadded.has(line)),
  );
  const isBare = coded.every(({ text }) => BARE_PAIR.test(text));
  const offered = all(list).filter((reading) => !reading.isRuledOut);
  const isWhole = listed.length === coded.length;
  const isTyped = (reading: Reading): boolean =>
    unpadded.size === coded.length &&
    ((isWhole && (list.isExplicit || countRead(reading.lines) < coded.length)) ||
      offered.some((typed) => includes(typed, reading)));
  const fixed = isBare ? [] : fixedWidthReadings(lines).filter((reading) => !isTyped(reading));
  const competes = fixed.every((reading) => listed.length >= countRead(reading.lines));
  const isGuess = unpadded.size === coded.length;
  return competes ? [...fixed.map((reading) => ({ ...reading, isGuess })), ...all(list)] : fixed;
}

function all({ plain, settled }: TypedList): Reading[] {
  return [...settled, plain];
}

/** One reading orders all that the other does. */
function includes(one: Reading, other: Reading): boolean {
  const lines = new Set(signatureOf(one).split(','));
  return signatureOf(other)
    .split(',')
    .every((line) => lines.has(line));
}
