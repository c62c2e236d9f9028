/**
 * Settles what a text stands for: itself, else with a bare number as the box, else with its typos
 * corrected, else without one word. The filters play no part, so that the results and the filters'
 * counts always read a text alike.
 */
import type { SearchResult } from '../../../src/core/contract/search';
import type { Pharmacy } from '../../accounts/caller';
import type { Db } from '../../platform/database/Database';
import { matchOwnCodes } from '../matchCodes';
import { formsOf } from './abbreviations';
import { UNITS } from './amounts';
import { countMatches } from './findPage';
import { FIELD, NAME_OR_DRUG } from './lexemes';
import { matchQuery, matchText, type Match } from './match';
import { anyOf, spellingsOf, startOf } from './required';
import { parseQuery, withNumberAsBox } from './parseQuery';
import { correctTypos } from './typos';
import { isNumber, replaceWords, tokensOf, type Token } from './words';

const MIN_NAME_LENGTH = 4;

interface Reading extends Pick<SearchResult, 'correctedText' | 'ignoredWord'> {
  match: Match;
}

/** The first reading for which `find` has rows, or the text as typed. Every reading keeps its numbers. */
export async function interpret<Found extends { totalRows: number }>(
  db: Db,
  pharmacy: Pharmacy | undefined,
  text: string,
  find: (match: Match) => Promise<Found>,
): Promise<Reading & { found: Found }> {
  const match = await matchText(db, pharmacy, text);
  const asTyped = { match, found: await find(match) };
  if (asTyped.found.totalRows > 0) return asTyped;
  for await (const reading of looserReadings(db, text)) {
    const found = await find(reading.match);
    if (found.totalRows > 0) return { ...reading, found };
  }
  return asTyped;
}

async function* looserReadings(db: Db, text: string): AsyncGenerator<Reading> {
  yield* asOwnCode(db, text);
  yield* asBoxSize(db, text);
  const correctedText = await correctTypos(db, text);
  if (correctedText) {
    yield { match: matchQuery(parseQuery(correctedText)), correctedText };
    yield* asBoxSize(db, correctedText);
  }
  yield* withoutOneWord(db, correctedText ?? text);
}

/** A code of letters alone could be a word, so it counts only where the word finds nothing. */
async function* asOwnCode(db: Db, text: string): AsyncGenerator<Reading> {
  const ids = (await matchOwnCodes(db, [text]))(text);
  if (ids.length > 0) yield { match: { words: null, ids, scales: [] } };
}

/**
 * A bare number is the box only if the medicine has no such strength. Where the 30 mg comes in
 * capsules alone, `30 comprimidos` has the wrong form and does not ask for 60 mg tablets x 30.
 * The buyer is told, as the number may have been a strength that is not sold.
 */
async function* asBoxSize(db: Db, text: string): AsyncGenerator<Reading> {
  const query = parseQuery(text);
  const loose = withNumberAsBox(query);
  const number = tokensOf(text).findLast(({ word }) => isNumber(word));
  if (!loose || !number) return;
  const words = query.words.filter(
    (token) => token.start < number.start || formsOf(token).length === 0,
  );
  const inAnyForm = matchQuery({ ...query, words });
  if (words.length < query.words.length && (await countMatches(db, inAnyForm)).totalRows > 0)
    return;
  const correctedText = replaceWords(text, new Map([[number, ` x ${number.word}`]]));
  yield { match: matchQuery(loose), correctedText };
}

/**
 * Later words go first, as they say the least about which medicine it is. What is left must still
 * name a brand or a drug, or an unknown medicine's `500 mg comprimidos` would list everyone else's.
 */
async function* withoutOneWord(db: Db, text: string): AsyncGenerator<Reading> {
  const { words, lead } = parseQuery(text);
  // The `ml` of `40 mg/ml` is part of a strength.
  const spare = words.filter((token) => token !== lead && !UNITS.has(token.word)).reverse();
  for (const token of lead ? [...spare, lead] : []) {
    const correctedText = replaceWords(text, new Map([[token, '']]));
    const query = parseQuery(correctedText);
    const named = query.lead && (token === lead ? namedInFull(query.lead) : namedAtAll(query.lead));
    if (!named) continue;
    const match = matchQuery(query);
    const { totalRows } = await countMatches(db, {
      ...match,
      words: `${match.words} & (${named})`,
    });
    if (totalRows > 0) yield { match, correctedText, ignoredWord: token.word };
  }
}

function namedAtAll(token: Token): string {
  return `${startOf(token.word, NAME_OR_DRUG)} | ${anyOf(spellingsOf(token), NAME_OR_DRUG)}`;
}

/** A word that was not typed first, such as `forte`, must do more to pass for the medicine. */
function namedInFull(token: Token): string | undefined {
  if (token.word.length < MIN_NAME_LENGTH || formsOf(token).length > 0) return undefined;
  return anyOf(spellingsOf(token), FIELD.nameStart + FIELD.drug);
}
