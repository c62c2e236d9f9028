/**
 * What the index holds beside plain words and numbers. Each starts with a sign, so that no typed
 * word can match it. A change here needs a new `INDEX_VERSION`.
 */
import { inMilligrams, type Amount } from './amounts';

/** The tsvector's weights say which field a word is in. */
export const FIELD = { nameStart: 'A', nameRest: 'B', drug: 'C', other: 'D' } as const;
export const NAME = FIELD.nameStart + FIELD.nameRest;
export const NAME_OR_DRUG = NAME + FIELD.drug;

export const lexeme = {
  /** A number that is not about the box, whatever its unit. */
  figure: (value: string): string => `=${value}`,
  /** A strength with its unit, alike for `1 g` and `1000 mg`. */
  strength(amount: Amount): string {
    const milligrams = inMilligrams(amount);
    return milligrams ? `=${milligrams}mg` : `=${amount.value}${amount.unit}`;
  },
  /** A strength whose unit the list leaves out, as in `NITEN 100`. */
  unitless: (value: string): string => `=${value}?`,
  /** Neighbours in a combined strength, in their order: 5/10 and 10/5 can be different medicines. */
  pair: (first: Amount, second: Amount): string => `=${usualFigure(first)}/${usualFigure(second)}`,
  /** A volume or weight that is not a strength. */
  measure: ({ value, unit }: Amount): string => `~${value}${unit}`,
  box: (value: string): string => `#${value}`,
  /** The product has several drugs. */
  combination: '+',
  /** The first word of the first of several drugs. */
  mainDrug: (word: string): string => `+${word}`,
};

/** The number that stands for a strength when its unit goes unsaid: 1 g is "1000". */
export function usualFigure(amount: Amount): string {
  const isInGrams = amount.unit === 'g' && amount.role === 'strength';
  return (isInGrams && inMilligrams(amount)) || amount.value;
}
