/** A list's filters as conditions. Each gives undefined, which `and` skips, when it is not set. */
import { and, asc, desc, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { rangeFault, type DayRange } from '../../src/core/rules/dayRange';
import { invalid } from './Refusal';
import { addDays, momentOf } from './time';

export function checkRange(range: DayRange, maxDays?: number): void {
  const fault = rangeFault(range, maxDays);
  if (fault) throw invalid(fault, 'bad_range');
}

/** For a column of moments. A range that is reversed or too long is refused. */
export function momentWithin(column: SQLWrapper, range: DayRange): SQL | undefined {
  checkRange(range);
  const { from, to } = range;
  return and(
    from ? sql`${column} >= ${momentOf(from).toISOString()}` : undefined,
    to ? sql`${column} < ${momentOf(addDays(to, 1)).toISOString()}` : undefined,
  );
}

/** As `momentWithin`, for a column of days. */
export function dayWithin(column: SQLWrapper, range: DayRange, maxDays?: number): SQL | undefined {
  checkRange(range, maxDays);
  const { from, to } = range;
  return and(
    from ? sql`${column} >= ${from}` : undefined,
    to ? sql`${column} <= ${to}` : undefined,
  );
}

/** Every word of the text is in one of the columns, whatever its case and accents. */
export function hasWords(text: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  const joined = plain(sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`);
  const words = text?.normalize().match(/\S+/g) ?? [];
  return and(...words.map((word) => sql`strpos(${joined}, ${plain(sql`${word}::text`)}) > 0`));
}

/** As `hasWords`, and each number must be whole: 100 mg is not 1000 mg. */
export function hasWordsAndNumbers(
  text: string | undefined,
  ...columns: SQLWrapper[]
): SQL | undefined {
  const joined = sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`;
  const numbers = text?.match(/\d+/g) ?? [];
  return and(
    hasWords(text, ...columns),
    ...numbers.map((number) => sql`${joined} ~ ${`(^|\\D)${number}(\\D|$)`}`),
  );
}

function plain(text: SQL): SQL {
  return sql`lower(translate(${text}, 'ÁÉÍÓÚÜÑáéíóúüñ', 'aeiouunaeiouun'))`;
}

export function inOrder(order: 'A' | 'D' | undefined, ...columns: SQLWrapper[]): SQL[] {
  return columns.map((column) => (order === 'A' ? asc(column) : desc(column)));
}

/** A document's number as its id. What cannot be one gives an id that nothing has. */
export function toId(number: string): number {
  return /^\d{1,15}$/.test(number) ? Number(number) : 0;
}

/** The day in Buenos Aires of a column of moments. */
export function dayIn(moment: SQLWrapper): SQL {
  return sql`(${moment} at time zone 'UTC' - interval '3 hours')::date`;
}
