/** How well a row answers a text. The database adds up the points, less the entry's `extras`. */
import type { Amount } from './amounts';
import { FIELD, lexeme, NAME, NAME_OR_DRUG, usualFigure } from './lexemes';
import { anyOf, spellingsOf, startOf } from './required';
import type { Query } from './parseQuery';
import type { Token } from './words';

/** A row earns the points of the first step whose tsquery it matches. */
export type Scale = [query: string, points: number][];

export const MAX_STEPS = 3;
const MAX_SCALES = 16;

/** What the lead word earns by where it is. */
const PLACE = { nameStart: 27, nameRest: 24, drug: 15 };

export function scalesOf({ words, lead, hints, amounts }: Query): Scale[] {
  return [
    ...(lead ? leadScales(lead) : []),
    ...amounts.map((amount, index) => amountScale(amount, amounts.slice(0, index))),
    ...[...words, ...hints].filter((token) => token !== lead).map(wordScale),
  ]
    .filter((scale) => scale.length > 0)
    .slice(0, MAX_SCALES);
}

/**
 * To someone who types a drug and no brand, its every brand is as good a match. So a product of that
 * drug alone that the pharmacy buys gets back its `extras`, and these points that its name cost it.
 */
export function brandScaleOf({ words, lead }: Query): Scale {
  if (!lead) return [];
  const inDrug = (token: Token): string =>
    `${startOf(token.word, FIELD.drug)} | ${anyOf(spellingsOf(token), FIELD.drug)}`;
  const namesNoBrand = words
    .filter((token) => token !== lead)
    .map((token) => `(${inDrug(token)} | !${startOf(token.word, NAME)})`);
  const ofDrug = [`(${inDrug(lead)})`, `!'${lexeme.combination}'`, ...namesNoBrand].join(' & ');
  return [
    [`${ofDrug} & ${startOf(lead.word, FIELD.nameStart)}`, 0],
    [`${ofDrug} & ${startOf(lead.word, FIELD.nameRest)}`, PLACE.nameStart - PLACE.nameRest],
    [ofDrug, PLACE.nameStart - PLACE.drug],
  ];
}

function leadScales(token: Token): Scale[] {
  const spellings = spellingsOf(token);
  const inCombination = `'${lexeme.combination}' & (${anyOf(spellings, FIELD.drug)})`;
  return [
    [
      // Whoever types a drug wants it alone before any mixture, even one that is named after it.
      [anyOf(spellings.map(lexeme.mainDrug)), 21],
      [inCombination, 18],
      [anyOf(spellings, NAME_OR_DRUG), 35],
    ],
    [
      [startOf(token.word, FIELD.nameStart), PLACE.nameStart],
      [startOf(token.word, FIELD.nameRest), PLACE.nameRest],
      [`${startOf(token.word, FIELD.drug)} | ${anyOf(spellings, NAME_OR_DRUG)}`, PLACE.drug],
    ],
  ];
}

/** A later word is often a form or a laboratory: `comp` means tablets before it starts COMPLEX. */
function wordScale(token: Token): Scale {
  const spellings = spellingsOf(token);
  return [
    [anyOf(spellings, NAME), 60],
    [anyOf(spellings), 50],
    [startOf(token.word, NAME_OR_DRUG), 25],
  ];
}

/** These outweigh the words, as a tube of 1 g must not come before a strength of 1 g. */
function amountScale(amount: Amount, earlier: readonly Amount[]): Scale {
  const { value, unit, role } = amount;
  if (unit && role === 'strength') {
    return [
      [anyOf([lexeme.strength(amount)]), 400],
      [anyOf([lexeme.unitless(usualFigure(amount))]), 399],
    ];
  }
  if (unit || role !== 'other') return [];
  const asBox: Scale = [[anyOf([lexeme.box(value)]), 100]];
  // A number that is said twice is the box the second time: `30 30` is 30 mg x 30.
  if (earlier.some((other) => other.value === value)) return asBox;
  return [[anyOf([lexeme.figure(value)]), 200], ...asBox];
}
