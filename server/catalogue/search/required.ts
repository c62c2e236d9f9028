/** What a product must hold to be among a text's results, as tsqueries. */
import { drugSpellingsOf, formsOf, singularsOf } from './abbreviations';
import type { Amount } from './amounts';
import { lexeme, usualFigure } from './lexemes';
import type { Query } from './parseQuery';
import type { Token } from './words';

/** Null for a text with nothing to look for. */
export function requiredBy({ words, amounts }: Query): string | null {
  const parts = [
    ...words.map((token) => `${startOf(token.word)} | ${anyOf(spellingsOf(token))}`),
    ...amounts.map((amount) => anyOf(lexemesFor(amount))),
    ...amounts.flatMap((amount) =>
      amount.follows ? anyOf([lexeme.pair(amount.follows, amount)]) : [],
    ),
  ];
  return [...new Set(parts)].map((part) => `(${part})`).join(' & ') || null;
}

/** The word itself, and the other whole words that mean the same. */
export function spellingsOf(token: Token): string[] {
  const { word } = token;
  return [...new Set([word, ...formsOf(token), ...drugSpellingsOf(token), ...singularsOf(word)])];
}

/** Any of these whole lexemes, in the given fields or in any. None holds a quote or a backslash. */
export function anyOf(lexemes: readonly string[], fields = ''): string {
  return lexemes.map((one) => `'${one}'${fields && `:${fields}`}`).join(' | ');
}

export function startOf(word: string, fields = ''): string {
  return `'${word}':*${fields}`;
}

function lexemesFor(amount: Amount): string[] {
  const { value, unit, role } = amount;
  if (role === 'count') return [lexeme.box(value)];
  if (unit) {
    const stated = [lexeme.strength(amount), lexeme.measure(amount)];
    return role === 'strength' ? [...stated, lexeme.unitless(usualFigure(amount))] : stated;
  }
  return role === 'strength'
    ? [lexeme.figure(value)]
    : [lexeme.figure(value), lexeme.box(value), value];
}
