import type { Cell } from '../files/rows';
import { say } from '../say';
import { readText } from './cells';
import { RowFault } from './Tally';

type Mark = '.' | ',';

interface Amount {
  centavos: number;
  /** It had fractions of a centavo. */
  rounded: boolean;
}

const WRITTEN_WITH: Record<Mark, RegExp> = {
  ',': /^(-?)(\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?$/,
  '.': /^(-?)(\d+|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d+))?$/,
};

const MAX_DIGITS = 12;

/**
 * A reader for one column of money. `1.234` is a thousand pesos or one, so the column's other
 * cells decide; where they do not, the row is rejected.
 */
export function amountReader(
  name: string,
  column: readonly (Cell | undefined)[],
): (cell: Cell | undefined) => Amount | null {
  const columnMark = decimalMarkOf(column);
  return (cell) => {
    const text = bare(cell);
    if (text === '') return null;
    const marks: Mark[] = typeof cell === 'number' ? ['.'] : marksOf(text);
    const mark = marks.length === 2 && /[.,]/.test(text) ? columnMark : marks[0];
    const amount = mark && parse(text, mark);
    if (amount) return amount;
    const problem =
      marks.length === 2 && !mark
        ? say('has an unclear decimal mark', 'no deja claro si separa miles o decimales')
        : say('is not an amount', 'no es un importe');
    const written = readText(cell);
    throw new RowFault(
      say(`The ${name} "${written}" ${problem}.`, `En «${name}», "${written}" ${problem}.`),
    );
  };
}

/** The one decimal mark that a column's texts show, if they show one. */
export function decimalMarkOf(column: readonly (Cell | undefined)[]): Mark | undefined {
  const settled = column
    .filter((cell) => typeof cell === 'string')
    .map((cell) => marksOf(bare(cell)));
  const used = new Set(settled.filter((marks) => marks.length === 1).flat());
  return used.size === 1 ? [...used][0] : undefined;
}

export function toNumber(text: string, mark: Mark): number | undefined {
  const [, sign, grouped, decimals = ''] = WRITTEN_WITH[mark].exec(text) ?? [];
  return grouped ? Number(`${sign}${grouped.replace(/\D/g, '')}.${decimals}`) : undefined;
}

function bare(cell: Cell | undefined): string {
  // A workbook holds 19.99 as 19.989999999999998.
  if (typeof cell === 'number') return String(Number(cell.toFixed(6)));
  // Accounting systems write a negative as `(12,50)` or `12,50-`.
  const signed = readText(cell)
    .replace('−', '-')
    .replace(/^\((.+)\)$|^(.*\d)-$/, '-$1$2');
  return signed.replace(/^(-?) ?(?:AR\$|ARS|\$) ?(.+)|^(.+?) ?(?:ARS|\$)$/i, '$1$2$3');
}

/** The decimal marks with which a text is a well-formed number. */
function marksOf(text: string): Mark[] {
  return ([',', '.'] as const).filter((mark) => WRITTEN_WITH[mark].test(text));
}

function parse(text: string, mark: Mark): Amount | undefined {
  const [, sign, grouped = '', decimals = ''] = WRITTEN_WITH[mark].exec(text) ?? [];
  const whole = grouped.replace(/\D/g, '');
  if (whole === '' || Number(whole) >= 10 ** MAX_DIGITS) return undefined;
  const roundsUp = decimals.charAt(2) >= '5';
  const centavos = Number(whole + decimals.padEnd(2, '0').slice(0, 2)) + Number(roundsUp);
  return { centavos: sign ? 0 - centavos : centavos, rounded: /[1-9]/.test(decimals.slice(2)) };
}
