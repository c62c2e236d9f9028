/** What one cell cannot say about how it is written, and the rest of its column can. */
import { invalid } from '../Refusal';
import { say } from '../say';
import { decimalMarkOf, toNumber } from './amounts';
import { readText } from './cells';
import type { Sheet } from './Sheet';

const LOCAL_DAY = /^\s*(\d{1,2})[/.-](\d{1,2})[/.-]\d{4}\b/;

/** Rejecting only `3/25/2027` would let the same column's `4/5/2027` pass as 4 May. */
export function checkDayOrder<Field extends string>({ headers, records }: Sheet<Field>): void {
  for (const field of Object.keys(headers) as Field[]) {
    const sample = records.find(({ cells }) => cells[field] !== '')?.cells[field];
    if (!LOCAL_DAY.test(String(sample))) continue;
    const days = records.map(({ row, cells }) => {
      const [text = '', first, second] = LOCAL_DAY.exec(String(cells[field])) ?? [];
      return { row, text, first: Number(first), second: Number(second) };
    });
    const monthFirst = days.find(({ second }) => second > 12);
    if (!monthFirst || days.some(({ first }) => first > 12)) continue;
    throw invalid(
      say(
        `The column "${headers[field]}" seems to put the month first: row ${monthFirst.row} has "${monthFirst.text}". Write DD/MM/YYYY or YYYY-MM-DD.`,
        `La columna "${headers[field]}" parece tener el mes primero: la fila ${monthFirst.row} dice "${monthFirst.text}". Escribí las fechas como DD/MM/AAAA o AAAA-MM-DD.`,
      ),
      'unreadable_file',
    );
  }
}

/**
 * ERPs write units with three decimals, so `12,000` may be twelve. Where the column shows its
 * decimal mark, its texts become numbers.
 */
export function settleCounts<Field extends string>(
  { headers, records }: Sheet<Field>,
  field: Field,
): void {
  const filled = records.filter(({ cells }) => (cells[field] ?? '') !== '');
  const marked = filled.filter(
    ({ cells }) => typeof cells[field] === 'string' && /\d[.,]\d/.test(String(cells[field])),
  );
  const texts = marked.map(({ cells }) => readText(cells[field]));
  const mark = decimalMarkOf(texts);
  if (mark) {
    for (const { cells } of marked) {
      cells[field] = toNumber(readText(cells[field]), mark) ?? cells[field];
    }
    return;
  }
  const round = texts.filter((text) => /[.,]000$/.test(text));
  if (filled.length > 1 && round.length === filled.length) {
    throw invalid(
      say(
        `Every figure under "${headers[field]}" ends like "${round[0]}", which may be thousands or decimals. Write them with no dot or comma.`,
        `Todas las cifras de "${headers[field]}" terminan como "${round[0]}", y pueden ser miles o decimales. Escribilas sin punto ni coma.`,
      ),
      'unreadable_file',
    );
  }
}
