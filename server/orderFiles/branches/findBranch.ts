/** Which of a chain's pharmacies a file means, by customer number or by name. */
import { toKunnr } from '../../../src/core/rules/codes';
import type { Pharmacy } from '../../accounts/caller';
import { plain } from '../reading/words';

/** One pharmacy for a value that is clear, several for an ambiguous one, and none for an unknown one. */
export type FindBranch = (written: string) => Pharmacy[];

const FILLERS = new Set(
  'sucursal suc local farmacia fcia cliente cuenta de del la el n no nro'.split(' '),
);
const HEAD_OFFICE = /^(casa )?(central|matriz)$/;
/** Beside other words, a shorter number is likelier part of a name than a customer's. */
const LEAST_NUMBER_DIGITS = 4;

export function branchFinder(own: readonly Pharmacy[]): FindBranch {
  const named = own.map((pharmacy) => ({ pharmacy, words: wordsOf(pharmacy.name) }));
  const byKunnr = new Map(own.map((pharmacy) => [pharmacy.kunnr, pharmacy]));
  const known = new Map<string, Pharmacy[]>();
  const having = (test: (name: string[]) => boolean): Pharmacy[] =>
    named.filter(({ words }) => test(words)).map(({ pharmacy }) => pharmacy);

  function byName(words: readonly string[]): Pharmacy[] {
    const telling = words.filter((word) => !FILLERS.has(word));
    if (telling.length === 0) return [];
    const exact = having((name) => name.join() === words.join());
    if (exact.length > 0) return exact;
    // `2` is `Sol Sucursal 2`, but `9` is not `9 de Julio`.
    if (/^\d+$/.test(telling.join(' ')))
      return having((name) => name.at(-1) === telling[0] && FILLERS.has(name.at(-2) ?? ''));
    const partial = having((name) => telling.every((word) => name.includes(word)));
    const isHead = partial.length === 0 && HEAD_OFFICE.test(telling.join(' '));
    return isHead ? own.filter(({ parentKunnr }) => !parentKunnr) : partial;
  }

  function find(written: string): Pharmacy[] {
    const words = wordsOf(written);
    const isNumber = (word: string): boolean =>
      (words.length === 1 || word.length >= LEAST_NUMBER_DIGITS) &&
      byKunnr.has(toKunnr(word) ?? '');
    const numbered = words
      .filter(isNumber)
      .flatMap((word) => byKunnr.get(toKunnr(word) ?? '') ?? []);
    const others = byName(words.filter((word) => !isNumber(word)));
    // A number beside another branch's name leaves both in doubt.
    const agrees = numbered.some((pharmacy) => others.includes(pharmacy));
    return [...new Set([...numbered, ...(agrees ? [] : others)])];
  }

  return (written) => {
    if (!known.has(written)) known.set(written, find(written));
    return known.get(written) ?? [];
  };
}

/** A spreadsheet may write 100002 as `100.002` or `100002,00`. */
function wordsOf(text: string): string[] {
  const words = plain(text)
    .replace(/(?<=\d)[.,]0{1,2}$|(?<=\d)[.,](?=\d{3}\b)/g, '')
    .match(/[a-z]+|\d+/g);
  return (words ?? []).map((word) => word.replace(/^0+(?=\d)/, ''));
}
