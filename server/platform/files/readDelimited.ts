import { CsvError, parse } from 'csv-parse/sync';
import { isBlank, withinColumns, type Row } from './rows';
import { UnreadableFile } from './UnreadableFile';

export const SEPARATORS = [';', ',', '\t', '|'];

/** A text's rows, without the blank ones. */
export function readDelimited(text: string, delimiter: string, maxRows = Infinity): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(cells, read) {
        const row = { number: read.records + read.empty_lines, cells: withinColumns(cells) };
        if (!isBlank(row) && rows.push(row) > maxRows) {
          throw new UnreadableFile('tooManyRows', maxRows);
        }
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile('openQuote', Number(error.records) + Number(error.empty_lines) + 1);
  }
  const width = usualWidth(rows);
  const unclosed = rows.find((row) => holdsWholeRows(row, delimiter, width));
  if (unclosed) throw new UnreadableFile('openQuote', unclosed.number);
  return rows;
}

/** How many cells the rows have, titles apart. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.filter((row) => row.cells.length > 1).map((row) => row.cells.length);
  return widths.sort((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 0;
}

/** A cell may have line breaks, but lines that are each as wide as a row lie between stray quotes. */
function holdsWholeRows({ cells }: Row, delimiter: string, width: number): boolean {
  if (!cells.some((cell) => String(cell).includes('\n'))) return false;
  const isWhole = (line: string): boolean =>
    line.includes(delimiter) && line.split(delimiter, width).length === width;
  return cells.join(delimiter).split('\n').filter(isWhole).length > 1;
}
