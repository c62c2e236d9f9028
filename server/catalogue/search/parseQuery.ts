/** Reads a buyer's text as the words that must match and the amounts that it states. */
import { formsOf } from './abbreviations';
import { amountsOf, isInName, isTimes, UNITS, type Amount } from './amounts';
import { isNumber, tokensOf, type Token } from './words';

const MAX_WORDS = 12;

/** Buyers write these between the words that matter, and lists seldom do. */
const FILLERS = new Set('de del con en para por x y caja u un unid unidad unidades'.split(' '));

export interface Query {
  /** Each must match. */
  words: Token[];
  /** The word that most likely names the product: the first that is not a form. */
  lead?: Token;
  /** These count only towards a row's rank. */
  hints: Token[];
  amounts: Amount[];
}

export function parseQuery(text: string): Query {
  const tokens = tokensOf(text);
  const amounts = amountsOf(tokens);
  const isOfAmount = (token: Token, index: number): boolean =>
    isNumber(token.word) ||
    token.word === '%' ||
    amounts.some(
      ({ at, unit }) =>
        (index === at - 1 && isTimes(token)) || (index === at + 1 && unit && UNITS.has(token.word)),
    );
  const rest = tokens.filter((token, index) => !isOfAmount(token, index)).slice(0, MAX_WORDS);
  // A first word may be the start of a name: `para` is on its way to paracetamol.
  const hints = rest
    .slice(1)
    .filter((token) => FILLERS.has(token.word) || startsUnit(tokens, token));
  const words = rest.filter((token) => !hints.includes(token));
  const lead = words.find((token) => formsOf(token).length === 0) ?? words[0];
  return { words, lead, hints, amounts: withLooseNumbers(tokens, amounts) };
}

/** The query with its last number free to be the box, if it is bare and it gives no box. */
export function withNumberAsBox(query: Query): Query | undefined {
  const last = query.amounts.at(-1);
  if (!last || !isBare(last) || hasBox(query.amounts)) return undefined;
  return { ...query, amounts: [...query.amounts.slice(0, -1), { ...last, role: 'other' }] };
}

/** Buyers give the strength and then the box, so in `30 60` only the 60 may be either. */
function withLooseNumbers(tokens: readonly Token[], amounts: Amount[]): Amount[] {
  if (hasBox(amounts)) return amounts;
  const strengths = amounts.filter(({ role }) => role === 'strength');
  const strength =
    strengths.find(({ unit }) => unit) ?? strengths.find(({ at }) => !isInName(tokens, at));
  return amounts.map((amount) => {
    const isLoose =
      strength && amount !== strength && isBare(amount) && !isInName(tokens, amount.at);
    return isLoose ? { ...amount, role: 'other' } : amount;
  });
}

function hasBox(amounts: readonly Amount[]): boolean {
  return amounts.some(({ role }) => role === 'count');
}

function isBare({ role, unit }: Amount): boolean {
  return role === 'strength' && !unit;
}

/** The `m` of `50 m` is most likely a unit that is still being typed. */
function startsUnit(tokens: readonly Token[], token: Token): boolean {
  if (token !== tokens.at(-1) || !isNumber(tokens.at(-2)?.word ?? '')) return false;
  return token.word === 'm' || token.word === 'mc';
}
