/** A list typed by hand or copied from a chat: a code in each line, and somewhere a quantity. */
import { ONE_EACH } from '../../../../src/core/rules/orderFile';
import { countRead, type FileLine, type IsLinked, type Reading, type TextLine } from '../Reading';
import { toFileLine, type QuantityRead } from '../values';
import { plain } from '../words';
import type { Slot } from './candidates';
import { judgeList, quantityAt, writesBoxSizes, type JudgedLine } from './judgeList';
import { parseLine } from './typedLine';

export interface TypedList {
  /** Each line by itself. Those with an unclear quantity are left for the review. */
  plain: Reading;
  /** The ways to settle all of those lines at once. */
  settled: Reading[];
  /** Every product's line calls its quantity one, with an `x` or a word such as `cajas`. */
  isExplicit: boolean;
}

const SLOTS: [Slot, layout: string, caption: string][] = [
  ['beside', 'LIST:CODE', 'La cantidad es el número que está junto al código'],
  ['end', 'LIST:END', 'La cantidad es el último número de cada línea'],
  ['start', 'LIST:START', 'La cantidad es el número que abre cada línea'],
];

/** Fewer unclear lines than this are quicker to answer one by one. */
const LEAST_TO_ASK = 3;
const SHARE_TO_ASK = 0.1;

export function readTypedList(text: readonly TextLine[], isLinked: IsLinked): TypedList {
  const all = judgeList(text.map((line) => parseLine(line, isLinked)));
  const lines = all.filter((line) => !line.isChat);
  const skipped = all.filter((line) => line.isChat).map((line) => toLine(line, {}));
  const read = (
    layout: string,
    caption: string,
    of: (line: JudgedLine) => QuantityRead,
  ): Reading => ({
    format: 'list',
    layout,
    caption,
    lines: lines.map((line) => toLine(line, of(line))),
    skipped,
  });

  const hasBoxSizes = writesBoxSizes(lines);
  // A word that is not linked may be a product's name, whose numbers no one answer settles.
  const isCoded = ({ code: { code = '' } }: JudgedLine): boolean =>
    /\d/.test(code) || isLinked(code);
  const unclear = lines.filter((line) => line.verdict.options?.length && isCoded(line));
  const list = read('LIST', 'Lista', (line) => line.verdict);
  const bySlot = SLOTS.map(([slot, layout, caption]) => ({
    ...read(layout, caption, (line) => quantityAt(slot, line, hasBoxSizes)),
    isRuledOut: !isMany(unclear, lines) || !unclear.some((line) => hasNumberAt(slot, line)),
  }));
  const oneEach = {
    ...read(ONE_EACH, 'Una unidad por cada código sin cantidad', (line) =>
      isBareCode(line) ? { quantity: 1 } : line.verdict,
    ),
    isRuledOut: !isCollected(lines),
  };
  const settled = [...bySlot, oneEach].map((reading) => ({
    ...reading,
    isGuess: true,
    isRuledOut: reading.isRuledOut || countRead(reading.lines) === countRead(list.lines),
  }));
  const isAsked = settled.some((reading) => !reading.isRuledOut);
  const caption = isAsked ? 'Completo en la revisión las cantidades que falten' : list.caption;
  const isGuess = skipped.some(headsOtherNumbers);
  return { plain: { ...list, caption, isGuess }, settled, isExplicit: lines.every(isExplicit) };
}

function toLine({ number, text, code, description }: JudgedLine, quantity: QuantityRead): FileLine {
  return toFileLine(number, text, code, code.code ? quantity : {}, description);
}

function isMany(some: readonly JudgedLine[], all: readonly JudgedLine[]): boolean {
  return some.length >= Math.max(LEAST_TO_ASK, all.length * SHARE_TO_ASK);
}

function isExplicit({ code, verdict, candidates }: JudgedLine): boolean {
  return !code.code || (!verdict.fault && candidates.some(({ claim }) => claim === 'stated'));
}

function hasNumberAt(slot: Slot, { candidates }: JudgedLine): boolean {
  return candidates.some((candidate) => candidate.slot === slot);
}

/** A handheld collector writes one line for each box that it scans. */
function isCollected(lines: readonly JudgedLine[]): boolean {
  const coded = lines.filter((line) => !line.code.fault);
  const bare = coded.filter(isBareCode).length;
  return bare === coded.length || (bare >= LEAST_TO_ASK && bare * 2 > coded.length);
}

/** It has no number but its code, a strength, or one that may only count the line. */
function isBareCode({
  verdict,
  candidates,
  isVague,
  description,
  hasOtherNumbers,
}: JudgedLine): boolean {
  const isOnlyCounted = candidates.every(({ slot, claim }) => slot === 'start' && claim === 'bare');
  const hasUnreadNumber = candidates.length === 0 && hasOtherNumbers && !description;
  const isUnsaid = verdict.fault === 'noQuantity' || verdict.fault === 'unclear';
  return isUnsaid && isOnlyCounted && !isVague && !hasUnreadNumber;
}

/** Under `EAN Stock`, the one number in each line is not an order. */
function headsOtherNumbers({ text }: FileLine): boolean {
  return /\b(ean|codigo)\b/.test(plain(text)) && /\b(stock|existencia|precio)/.test(plain(text));
}
