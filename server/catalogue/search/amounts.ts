/** Tells what each number of a text is: a strength, the size of the box, or neither. */
import { formsOf } from './abbreviations';
import { isNumber, type Token } from './words';

type Unit = 'mcg' | 'mg' | 'g' | 'kg' | 'ml' | 'l' | 'ui' | '%';

export interface Amount {
  /** The index of its number among the text's tokens. */
  at: number;
  value: string;
  /** In `50/12.5 mg` both are in mg. */
  unit?: Unit;
  /**
   * - `strength`: `50 mg`, and any number that nothing shows to be something else.
   * - `count`: `x 30`.
   * - `contents`: `x 120 ml`.
   * - `basis`: the 5 ml of `250 mg/5 ml`.
   * - `packs`: the 2 of `2 blister por 14`.
   * - `other`: any number at all, such as the 30s of `x 60 (30+30)`.
   */
  role: 'strength' | 'count' | 'contents' | 'basis' | 'packs' | 'other';
  /** The amount before its slash. */
  follows?: Amount;
}

const SPELLINGS: Record<Unit, string> = {
  mcg: 'mcg mcgs ug μg microgramo microgramos',
  mg: 'mg mgs mgr miligramo miligramos',
  g: 'g gr grs gramo gramos',
  kg: 'kg kilo kilos',
  ml: 'ml cc mililitro mililitros',
  l: 'l lt litro litros',
  ui: 'ui iu u',
  '%': '%',
};

export const UNITS = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, unit as Unit]),
  ),
);

const MILLIGRAMS: Partial<Record<Unit, number>> = { mcg: 0.001, mg: 1, g: 1000 };
const CONTAINER = /^(blister|frasco|envase|ampolla|pomo|sobre|bolsa|jeringa|tubo|botella|cartucho)/;

/** From this many grams a number is the weight of a tube or a jar, and no longer a dose. */
const MIN_CONTENTS_GRAMS = 10;

/** A presentation is read apart, as only there is `30 comprimidos` surely the box. */
export function amountsOf(tokens: readonly Token[], isPresentation = false): Amount[] {
  const amounts: Amount[] = [];
  for (const [at, { word: value }] of tokens.entries()) {
    if (!isNumber(value)) continue;
    const follows = beforeSlash(tokens, at, amounts.at(-1));
    const amount: Amount = { at, value, unit: unitAt(tokens, at), role: 'strength', follows };
    amount.role = amount.unit
      ? roleOfMeasure(tokens, amount)
      : roleOfNumber(tokens, amount, amounts, isPresentation);
    shareUnit(amount);
    amounts.push(amount);
  }
  return amounts;
}

export function inMilligrams({ value, unit }: Amount): string | undefined {
  const milligrams = Number(value) * ((unit && MILLIGRAMS[unit]) ?? NaN);
  return Number.isNaN(milligrams) ? undefined : String(Number(milligrams.toPrecision(12)));
}

export function isTimes(token?: Token): boolean {
  return token?.word === 'x' || token?.word === 'por';
}

/** Whether a number is written onto a word, as the 12 of `B12` is. */
export function isInName(tokens: readonly Token[], at: number): boolean {
  return tokens[at - 1]?.gap === '';
}

function unitAt(tokens: readonly Token[], at: number): Unit | undefined {
  const next = tokens[at + 1]?.word ?? '';
  // The `u` of `x 100 u` is the box's units, and that of `100 U/ml` is insulin's.
  if (next === 'u' && isTimes(tokens[at - 1])) return undefined;
  return tokens[at]?.gap.trim() ? undefined : UNITS.get(next);
}

function beforeSlash(tokens: readonly Token[], at: number, last?: Amount): Amount | undefined {
  const isNext = last && last.at + (last.unit ? 2 : 1) === at;
  return isNext && tokens[at - 1]?.gap.trim() === '/' ? last : undefined;
}

function roleOfMeasure(tokens: readonly Token[], amount: Amount): Amount['role'] {
  const { at, value, unit, follows } = amount;
  const isBulk = unit === 'ml' || unit === 'l' || unit === 'kg';
  if (isBulk || (unit === 'g' && Number(value) >= MIN_CONTENTS_GRAMS)) {
    return follows ? 'basis' : 'contents';
  }
  return unit === 'g' && isTimes(tokens[at - 1]) ? 'contents' : 'strength';
}

function roleOfNumber(
  tokens: readonly Token[],
  { at, follows }: Amount,
  earlier: readonly Amount[],
  isPresentation: boolean,
): Amount['role'] {
  if (follows) return follows.role === 'strength' ? 'strength' : 'other';
  if (isTimes(tokens[at - 1])) return 'count';
  if (isInName(tokens, at)) return 'strength';
  if (earlier.some(({ role }) => role === 'count')) return 'other';
  const next = tokens[at + 1];
  if (!next) return 'strength';
  const times = tokens.slice(at).find(isTimes);
  if (times) {
    const isListed = isPresentation || times.word === 'por';
    return isListed && CONTAINER.test(next.word) ? 'packs' : 'strength';
  }
  const countsThings = formsOf(next).length > 0 || next.word.startsWith('unid');
  return countsThings && (isPresentation || earlier.some(({ unit }) => unit))
    ? 'count'
    : 'strength';
}

/** The unit at the end of `160/5/12.5 mg` is that of every part. */
function shareUnit({ unit, role, follows }: Amount): void {
  if (!unit || role !== 'strength') return;
  for (let part = follows; part && !part.unit; part = part.follows) {
    Object.assign(part, { unit, role });
  }
}
