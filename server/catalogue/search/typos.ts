import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { searchWords } from '../tables';
import { formsOf } from './abbreviations';
import { spellingsOf } from './required';
import { parseQuery } from './parseQuery';
import { replaceWords, type Token } from './words';

const MIN_LENGTH = 4;

const firstWordFrom = preparedQuery<{ word: string }, { typed: string }>(
  'first_word_from',
  { typed: 'text' },
  ({ typed }) => sql`select word from ${searchWords} where word >= ${typed} order by word limit 1`,
);

/** A slip in a short word leaves it few trigrams in common, so its neighbours by prefix come too. */
const wordsNear = preparedQuery<{ word: string }, Record<'typed' | 'start' | 'end', string>>(
  'words_near',
  { typed: 'text', start: 'text', end: 'text' },
  ({ typed, start, end }) => sql`select word from ${searchWords}
      where word % ${typed} or (word >= ${start} and word < ${end})
      order by similarity(word, ${typed}) desc, word limit 60`,
);

/** The text with each unknown word replaced by the catalogue's nearest, if any is. Numbers stay. */
export async function correctTypos(db: Db, text: string): Promise<string | undefined> {
  const changes = new Map<Token, string>();
  for (const token of parseQuery(text).words) {
    if (token.word.length < MIN_LENGTH || (await isKnown(db, token))) continue;
    const word = await nearest(db, token.word);
    if (word) changes.set(token, word);
  }
  return changes.size > 0 ? replaceWords(text, changes) : undefined;
}

/** A form is a real word even where no product comes in it. */
async function isKnown(db: Db, token: Token): Promise<boolean> {
  if (formsOf(token).length > 0) return true;
  for (const typed of spellingsOf(token)) {
    const [next] = await firstWordFrom(db, { typed });
    if (typed === token.word ? next?.word.startsWith(typed) : next?.word === typed) return true;
  }
  return false;
}

async function nearest(db: Db, typed: string): Promise<string | undefined> {
  const start = typed.slice(0, 2);
  const candidates = await wordsNear(db, { typed, start, end: `${start}\u{10FFFF}` });
  const tolerance = typed.length >= 8 ? 2 : 1;
  const [best] = candidates
    .map(({ word }) => ({ word, distance: distanceToStart(typed, word) }))
    .filter(({ distance }) => distance < tolerance + 1)
    .sort((one, other) => one.distance - other.distance);
  return best?.word;
}

/** The buyer may not have finished the word. A whole word wins a tie with the start of another. */
function distanceToStart(typed: string, word: string): number {
  const distances = editDistances(typed, word);
  const partial = Math.min(...distances.slice(typed.length - 1, typed.length + 2)) + 0.5;
  return Math.min(distances[word.length] ?? Infinity, partial);
}

/**
 * The distance to each start of `to`, by its length. Insertions, deletions, replacements and swaps
 * of neighbours each cost one.
 */
function editDistances(from: string, to: string): number[] {
  let earlier: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    for (let column = 1; column <= to.length; column++) {
      const isSwap =
        row > 1 &&
        column > 1 &&
        from[row - 1] === to[column - 2] &&
        from[row - 2] === to[column - 1];
      costs[column] = Math.min(
        (above[column] ?? 0) + 1,
        (costs[column - 1] ?? 0) + 1,
        (above[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1),
        isSwap ? (earlier[column - 2] ?? 0) + 1 : Infinity,
      );
    }
    [earlier, above] = [above, costs];
  }
  return above;
}
