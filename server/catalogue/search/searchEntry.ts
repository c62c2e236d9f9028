/** What is stored of a product to find, rank and sort it. */
import { fullName } from '../toProductRow';
import { drugSpellingsOf, formsOf } from './abbreviations';
import { amountsOf, inMilligrams, isTimes, UNITS, type Amount } from './amounts';
import { FIELD, lexeme } from './lexemes';
import { boxCountOf, likenessOf } from './likeness';
import { isNumber, plainNumber, tokensOf, withoutAccents, type Token } from './words';

/** Raise it when the entry of any product would change: stored ones are then rebuilt at the start. */
export const INDEX_VERSION = 2;

/** Some price lists write every accented letter as `¿`: `Bag¿` is Bagó. */
const LOST_LETTER = '¿';

/** Nobody types the strengths of a multivitamin, and their pairs would be hundreds. */
const MAX_PAIRED_STRENGTHS = 4;
const MAX_EXTRAS = 15;
const SPECIAL_FORMS = new Set([
  'liberacion',
  'prolongada',
  'retard',
  'sublinguales',
  'dispersables',
  'masticables',
  'efervescentes',
]);

export interface Searchable {
  name: string;
  presentation?: string;
  drug?: string;
  form?: string;
  lab?: string;
}

export interface SearchEntry {
  /** A tsvector's text. */
  words: string;
  extras: number;
  nameKey: string;
  labKey: string;
  likeness: string | null;
  boxCount: number;
  isRetired: boolean;
  version: number;
}

type Tokens = Record<keyof Searchable, Token[]>;

export function searchEntry(product: Searchable & { isRetired?: boolean }): SearchEntry {
  const tokens = tokensByField(product);
  const shown = [...amountsOf(tokens.name), ...amountsOf(tokens.presentation, true)];
  const ofDrug = amountsOf(tokens.drug);
  const parts = Math.max((product.drug ?? '').split('+').length, ...shown.map(placeInCombination));
  const marks = [
    ...[...shown, ...ofDrug].flatMap(amountLexemes),
    ...unitlessLexemes(shown, ofDrug),
    ...(shown.some(({ follows }) => follows) ? [] : pairLexemes(ofDrug)),
    ...boxSizes(shown).map(lexeme.box),
    ...(parts > 1 ? combinationLexemes(tokens.drug) : []),
  ];
  return {
    words: toTsVector(wordsByField(tokens), marks),
    extras: extrasOf(tokens, parts),
    nameKey: sortKeyOf(fullName(product)),
    labKey: sortKeyOf(product.lab ?? ''),
    likeness: likenessOf(product),
    boxCount: boxCountOf(product),
    isRetired: product.isRetired ?? false,
    version: INDEX_VERSION,
  };
}

/** The words of an entry that a typo can be corrected to: those of letters alone. */
export function vocabularyOf({ words }: SearchEntry): string[] {
  return words.match(/(?<=')\p{L}+(?=':)/gu) ?? [];
}

function tokensByField({ name, presentation, drug, form, lab }: Searchable): Tokens {
  return {
    name: tokensOf(name),
    presentation: tokensOf(presentation ?? ''),
    drug: tokensOf(drug ?? ''),
    form: tokensOf(form ?? ''),
    lab: tokensOf(lab ?? ''),
  };
}

function wordsByField({ name, presentation, drug, form, lab }: Tokens): Record<string, string[]> {
  const written = (tokens: Token[]): string[] =>
    tokens.flatMap(({ word }) => (word === '%' ? [] : readings(word)));
  const restored = (tokens: Token[]): Token[] =>
    tokens.flatMap((token) => readings(token.word).map((word) => ({ ...token, word })));
  return {
    [FIELD.nameStart]: written(name.slice(0, 1)),
    [FIELD.nameRest]: written(name.slice(1)),
    [FIELD.drug]: [...written(drug), ...restored(drug).flatMap(drugSpellingsOf)],
    [FIELD.other]: [
      ...written([...presentation, ...form, ...lab]),
      ...restored([...name, ...presentation, ...form]).flatMap(formsOf),
    ],
  };
}

function readings(word: string): string[] {
  if (!word.includes(LOST_LETTER) || word.split(LOST_LETTER).length > 3) return [word];
  return [word, ...[...'aeioun'].flatMap((letter) => readings(word.replace(LOST_LETTER, letter)))];
}

function amountLexemes(amount: Amount): string[] {
  const { value, unit, role, follows } = amount;
  const pair = follows ? [lexeme.pair(follows, amount)] : [];
  if (role !== 'strength') return unit ? [...pair, lexeme.measure(amount)] : pair;
  const figures = [value, inMilligrams(amount) ?? value].map(lexeme.figure);
  return [...pair, ...figures, ...(unit ? [lexeme.strength(amount)] : [])];
}

/** `VORST 36` is of 20 mg, so a bare number passes for the strength only where none is stated. */
function unitlessLexemes(shown: Amount[], ofDrug: Amount[]): string[] {
  const strengths = shown.filter(({ role }) => role === 'strength');
  if (strengths.some(({ unit }) => unit)) return [];
  return strengths
    .filter(({ value }) => !ofDrug.some((stated) => stated.unit && stated.value === value))
    .map(({ value }) => lexeme.unitless(value));
}

/** ANMAT gives each drug's strength beside its name, in no particular order. */
function pairLexemes(ofDrug: Amount[]): string[] {
  const strengths = ofDrug.filter(({ role, unit }) => role === 'strength' && unit);
  if (strengths.length > MAX_PAIRED_STRENGTHS) return [];
  return strengths.flatMap((first) =>
    strengths.filter((second) => second !== first).map((second) => lexeme.pair(first, second)),
  );
}

/** `2 blister por 14` is a box of 14 or of 28. With nothing counted, a bottle's volume is its size. */
function boxSizes(shown: Amount[]): string[] {
  const valuesOf = (wanted: Amount['role']): string[] =>
    shown.filter(({ role }) => role === wanted).map(({ value }) => value);
  const counts = valuesOf('count');
  const totals = valuesOf('packs').map((packs) => String(Number(packs) * Number(counts[0] ?? 1)));
  return [...(counts.length > 0 ? counts : valuesOf('contents')), ...totals];
}

function combinationLexemes([first]: Token[]): string[] {
  const words = first ? [first.word, ...drugSpellingsOf(first)] : [];
  return [lexeme.combination, ...words.map(lexeme.mainDrug)];
}

/** Each word of the name counts, each drug after the first, and a special kind of tablet. */
function extrasOf({ name, presentation, form }: Tokens, parts: number): number {
  const isSpecial = [...presentation, ...form]
    .flatMap(formsOf)
    .some((word) => SPECIAL_FORMS.has(word));
  return Math.min(2 * name.filter(isNaming).length + parts - 1 + Number(isSpecial), MAX_EXTRAS);
}

function placeInCombination({ role, follows }: Amount): number {
  return role === 'strength' && follows ? 1 + placeInCombination(follows) : 1;
}

/** Numbers and their units do not make a variant: `NITEN 100 MG` is as plain as `NITEN`. */
function isNaming(token: Token, index: number, tokens: Token[]): boolean {
  const isUnit = UNITS.has(token.word) && isNumber(tokens[index - 1]?.word ?? '');
  return !isNumber(token.word) && !isUnit && !isTimes(token);
}

/** A weight needs a position, and each field has one of its own. */
function toTsVector(byField: Record<string, string[]>, marks: string[]): string {
  const words = Object.entries(byField).flatMap(([weight, list], index) =>
    list.map((word) => (isNumber(word) ? `'${word}'` : `'${word}':${index + 1}${weight}`)),
  );
  return [...new Set([...words, ...marks.map((mark) => `'${mark}'`)])].join(' ');
}

/** Ácido sorts with the As, and 50 mg before 100 mg. */
function sortKeyOf(text: string): string {
  const padded = withoutAccents(text).replace(/\d+(?:[.,]\d+)*/g, (number) =>
    plainNumber(number).replace(/^\d+/, (whole) => whole.padStart(6, '0')),
  );
  return padded.slice(0, 120);
}
