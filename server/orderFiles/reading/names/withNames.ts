/** Adds to a reading what its lines say by name. Only the catalogue can tell a name from chat. */
import { layoutNamed } from '../../../../src/core/rules/orderLayouts';
import { countsLines, looksCounted, mayCountLines } from '../counting';
import type { FileLine, NamedRead, Reading, TextLine } from '../Reading';
import { isNumber, splitNamed } from './namedLine';
import { readNamed, type Numbering } from './readNamed';
import { takeStated } from './statedQuantities';

const LEADING = /^\s*(\d{1,4})(\s*[-–:])?(?![\d.,)])/;
/** `LOSARTAN`, `ibuprofeno400`, or the `100000` of a vitamin, which all pass for codes. */
const MAY_BE_NAME = /^\p{L}{3,}\d*$|^[1-9]\d{1,3}000$/u;

export function withNames(readings: readonly Reading[], text: readonly TextLine[]): Reading[] {
  const written = new Map(text.map((line) => [line.number, line.text]));
  const names = new Map<number, NamedRead | undefined>();
  let numbering: Numbering | undefined;

  function withName(line: FileLine, isTable: boolean): FileLine {
    // A row with cells is a table's, whose columns say what its numbers are.
    if (!mayBeNamed(line) || (isTable && line.text.includes(' · '))) return line;
    if (!names.has(line.line)) {
      const words = splitNamed(written.get(line.line) ?? '');
      names.set(line.line, words && readNamed(words, (numbering ??= numberingOf(text))));
    }
    const named = names.get(line.line);
    return named ? { ...line, named } : line;
  }

  return readings.map((reading) => {
    const { format, lines, skipped } = reading;
    if (layoutNamed(format)) return reading;
    const read = (line: FileLine): FileLine => withName(line, format !== 'list');
    return { ...reading, lines: lines.map(read), skipped: skipped.map(read) };
  });
}

function mayBeNamed({ code, fault, text }: FileLine): boolean {
  if (/\d{8}/.test(text)) return false;
  return fault === 'noCode' || fault === 'badCode' || MAY_BE_NAME.test(code ?? '');
}

function numberingOf(text: readonly TextLine[]): Numbering {
  const led = text.flatMap((line) => {
    const [, number, dash] = LEADING.exec(line.text) ?? [];
    return number ? { number: Number(number), isDashed: !!dash, text: line.text } : [];
  });
  const numbers = led.map(({ number }) => number);
  if (numbers.length < 2 || !mayCountLines(numbers)) return 'none';
  const isMarked = led.every(({ isDashed }) => isDashed) || led.some(hasSecondQuantity);
  if (countsLines(numbers, isMarked)) return 'sure';
  return isMarked || looksCounted(numbers) ? 'perhaps' : 'none';
}

function hasSecondQuantity({ text }: { text: string }): boolean {
  const { leading = [], words = [] } = splitNamed(text) ?? {};
  const { stated, name } = takeStated(words);
  const followsBox = isNumber(name.at(-1)) && name.filter(isNumber).length > 2;
  return leading.length > 1 || (leading.length > 0 && (stated.length > 0 || followsBox));
}
