import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { query } from '../../platform/database/sql';
import { searchWords } from '../tables';
import { isNumber } from './words';

const MIN_LENGTH = 4;

/** The words with each unknown one replaced by the catalogue's nearest. Numbers are never touched. */
export async function correctTypos(db: Db, words: readonly string[]): Promise<string[]> {
  const corrected: string[] = [];
  for (const word of words) {
    const isCandidate = !isNumber(word) && word.length >= MIN_LENGTH && !(await isKnown(db, word));
    corrected.push((isCandidate && (await nearest(db, word))) || word);
  }
  return corrected;
}

async function isKnown(db: Db, prefix: string): Promise<boolean> {
  const [next] = await query<{ word: string }>(
    db,
    sql`select word from ${searchWords} where word >= ${prefix} order by word limit 1`,
  );
  return next?.word.startsWith(prefix) ?? false;
}

async function nearest(db: Db, typed: string): Promise<string | undefined> {
  // A slip in a short word leaves it few trigrams in common, so its neighbours by prefix come too.
  const start = typed.slice(0, 2);
  const candidates = await query<{ word: string }>(
    db,
    sql`select word from ${searchWords}
        where word % ${typed} or (word >= ${start} and word < ${`${start}\u{10FFFF}`})
        order by similarity(word, ${typed}) desc, word limit 60`,
  );
  const tolerance = typed.length >= 8 ? 2 : 1;
  const [best] = candidates
    .map(({ word }) => ({ word, distance: distanceToStart(typed, word) }))
    .filter(({ distance }) => distance < tolerance + 1)
    .sort((one, other) => one.distance - other.distance);
  return best?.word;
}

/** The buyer may not have finished the word. A whole word wins a tie with the start of another. */
function distanceToStart(typed: string, word: string): number {
  const starts = [-1, 0, 1].map((extra) => word.slice(0, typed.length + extra));
  const partial = Math.min(...starts.map((start) => editDistance(typed, start))) + 0.5;
  return Math.min(editDistance(typed, word), partial);
}

/** Insertions, deletions, replacements and swaps of neighbours, each costing one. */
export function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= from.length; row++) {
    const costs = (rows[row] = [row]);
    for (let column = 1; column <= to.length; column++) {
      const isSwap = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      costs[column] = Math.min(
        at(row - 1, column) + 1,
        at(row, column - 1) + 1,
        at(row - 1, column - 1) + (from[row - 1] === to[column - 1] ? 0 : 1),
        isSwap ? at(row - 2, column - 2) + 1 : Infinity,
      );
    }
  }
  return at(from.length, to.length);
}
