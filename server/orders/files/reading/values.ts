/** A code and a quantity, as people and spreadsheets write them. */
import { toGtin, toProductId } from '../../../../src/core/rules/codes';
import { MAX_QUANTITY } from '../../../../src/core/rules/quantity';
import { parseScan } from '../../../../src/core/rules/scan';
import type { Cell } from '../../../platform/files/readWorkbook';
import { readCode, readText } from '../../../platform/imports/cells';
import type { FileLine } from './Reading';

type CodeRead = Pick<FileLine, 'code' | 'fault'>;
type QuantityRead = Pick<FileLine, 'quantity' | 'fault'>;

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
  const scan = parseScan(text);
  const gtin = toGtin(digits.length > 8 ? digits : text) ?? ('gtin' in scan && scan.gtin);
  if (gtin) return { code: gtin };
  if (text.length > MAX_CODE_LENGTH) return { fault: 'badCode' };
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

export function quantityOf(cell?: Cell): QuantityRead {
  const text = readText(cell).replace(
    /^="(.*)"$|^'|^[x+] ?(?=\d)|(?<=\d) ?(?:u|un|unid|unidades|unidad)\.?$/gi,
    '$1',
  );
  if (text === '') return { fault: 'noQuantity' };
  if (!/^-?\d+([.,]\d+)*$/.test(text)) return { fault: 'notANumber' };
  // `1.000` is a thousand, or one with three decimals.
  if (typeof cell === 'string' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return { fault: 'unclear' };
  const quantity = Number(text.replace(',', '.'));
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
    fault: code.fault ?? quantity.fault,
    description: shortened(description) || undefined,
    text: shortened(text),
  };
}

function shortened(text: Cell = ''): string {
  // Half of a surrogate pair cannot be stored.
  return readText(String(text).slice(0, MAX_TEXT_LENGTH)).replace(/\p{Surrogate}/gu, '');
}
