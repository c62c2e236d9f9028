/** A code and a quantity, as people and spreadsheets write them. */
import { toGtin, toProductId } from '../../../src/core/rules/codes';
import { MAX_QUANTITY } from '../../../src/core/rules/quantity';
import { parseScan } from '../../../src/core/rules/scan';
import { isFormulaError, type Cell } from '../../platform/files/rows';
import { readCode, readText } from '../../platform/imports/cells';
import type { FileLine, IsLinked } from './Reading';
import { isVocabulary, kindOf } from './words';

export type CodeRead = Pick<FileLine, 'code' | 'fault'>;
export type QuantityRead = Pick<FileLine, 'quantity' | 'fault' | 'options'>;

export const DOZEN = 12;
/** Few boxes hold less than a week's tablets, and many orders are for fewer boxes than this. */
export const LEAST_BOX_SIZE = 7;

const MAX_CODE_LENGTH = 40;
const MAX_TEXT_LENGTH = 200;

export function codeOf(cell?: Cell): CodeRead {
  const written = readCode(cell).slice(0, MAX_TEXT_LENGTH);
  if (written === '') return { fault: 'noCode' };
  const [, whole, decimals = '', power] = /^(\d)(?:[.,](\d+))?E\+?(\d+)$/.exec(written) ?? [];
  const isScientific = Number(power) > 6 && Number(power) < 18;
  if (isScientific && decimals.length !== Number(power)) return { fault: 'ruinedCode' };
  const text = isScientific ? whole + decimals : written.replace(/^(\d+)[.,]0{1,2}$/, '$1');
  const digits = /^\d{1,7}([.,' -]\d{1,6})+$/.test(text) ? text.replace(/\D/g, '') : text;
  // Eight digits that would pass for a UPC-E on a box are, in a file, likelier a padded troquel.
  const scan = text.length > 8 ? parseScan(text) : undefined;
  const gtin = toGtin(digits.length > 8 ? digits : text) ?? (scan && 'gtin' in scan && scan.gtin);
  if (gtin) return { code: gtin };
  // A spreadsheet's `#DIV/0!` has a digit, as codes do, and no error may be linked as one.
  if (text.length > MAX_CODE_LENGTH || isFormulaError(cell)) return { fault: 'badCode' };
  // Either may still be a code of the pharmacy's own, so it is kept.
  if (/^\d{13,14}$/.test(text)) return { code: text, fault: 'checkDigit' };
  const isRunTogether = /\d{12}/.test(text);
  return /^\S*\d\S*$/.test(text) && !isRunTogether
    ? { code: text }
    : { code: text, fault: 'badCode' };
}

/** A barcode or a product id, which no other kind of cell is mistaken for. */
export function isSureCode(cell?: Cell): boolean {
  const { code = '', fault } = codeOf(cell);
  return !fault && (code.length === 14 ? !!toGtin(code) : !!toProductId(code));
}

/** A code with no digit passes for a word, unless it is linked, or short and in capitals. */
export function isWordCode(cell: Cell | undefined, isLinked: IsLinked): boolean {
  const word = readText(cell);
  if (word.length > MAX_CODE_LENGTH || !/\p{L}/u.test(word)) return false;
  return isLinked(word) || (/^[A-ZÑ][A-ZÑ_-]{2,7}$/.test(word) && !isVocabulary(word));
}

/** A number, alone or with a word for what it counts: `5`, `x 5`, `5 cajas`, `2 docenas`. */
export function quantityOf(cell?: Cell): QuantityRead {
  const text = readText(cell).replace(/^="(.*)"$|^'|^[x+] ?(?=\d)/gi, '$1');
  if (text === '') return { fault: 'noQuantity' };
  const [, number, word] = /^(-?\d[\d.,]{0,30}(?<=\d)) ?(\p{L}{1,12}\.?)?$/u.exec(text) ?? [];
  if (!number) return { fault: isFormulaError(text) ? 'formula' : 'notANumber' };
  // `1.000` is a thousand, or one with three decimals.
  if (typeof cell === 'string' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(number))
    return { fault: 'unclear' };
  const kind = word ? kindOf(word) : 'unit';
  if (kind === 'bulk') return { fault: 'unclear' };
  if (kind !== 'unit' && kind !== 'box' && kind !== 'dozen') return { fault: 'notANumber' };
  return inRange(Number(number.replace(',', '.')) * (kind === 'dozen' ? DOZEN : 1));
}

export function inRange(quantity: number): QuantityRead {
  if (Number.isNaN(quantity)) return { fault: 'unclear' };
  if (quantity <= 0) return { fault: 'notPositive' };
  if (!Number.isInteger(quantity)) return { fault: 'fraction' };
  return quantity > MAX_QUANTITY ? { fault: 'tooMany' } : { quantity };
}

export function toFileLine(
  line: number,
  text: string,
  code: CodeRead,
  quantity: QuantityRead,
  description?: Cell,
): FileLine {
  return {
    line,
    code: code.code,
    quantity: quantity.quantity,
    options: quantity.options,
    fault: code.fault ?? quantity.fault,
    description: shortened(description) || undefined,
    text: shortened(text),
  };
}

export function shortened(text: Cell = ''): string {
  // Half of a surrogate pair cannot be stored.
  return readText(String(text).slice(0, MAX_TEXT_LENGTH)).replace(/\p{Surrogate}/gu, '');
}
