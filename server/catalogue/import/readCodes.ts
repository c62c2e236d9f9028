import { toGtin } from '../../../src/core/rules/codes';
import { readCode } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import { chooseColumn, OPTION_LABELS } from '../../platform/imports/labels';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { PRODUCT_LABELS, type ProductField } from './columns';

export interface Code {
  scheme: string;
  code: string;
  isAlias?: boolean;
}

/** The column that says which product a row is about, and the scheme of its codes. */
export interface KeyColumn {
  field: 'code' | 'alfabeta' | 'barcode';
  scheme: string;
}

const MAX_CODE_LENGTH = 40;

/** A spreadsheet that turned a long code into `7,79044E+12` has lost its digits for good. */
const RUINED = /^\d+([.,]\d+)?E\+\d+$/;

export function keyColumnOf(sheet: Sheet<KeyColumn['field']>, scheme?: string): KeyColumn {
  if (sheet.headers.code === undefined) {
    if (scheme)
      throw invalid(
        say(
          '--scheme needs a code column: name it with --map code=Header.',
          `«${OPTION_LABELS.scheme}» se aplica a una columna de códigos. ${chooseColumn(PRODUCT_LABELS.code)}.`,
        ),
      );
    return sheet.headers.alfabeta === undefined
      ? { field: 'barcode', scheme: 'gtin' }
      : { field: 'alfabeta', scheme: 'alfabeta' };
  }
  if (scheme && !/^[a-z][a-z0-9-]*$/.test(scheme)) {
    throw invalid(
      say(
        '--scheme takes lower-case letters, digits and hyphens.',
        `«${OPTION_LABELS.scheme}» admite solo letras minúsculas, dígitos y guiones.`,
      ),
    );
  }
  const headers = sheet.allHeaders.map(headerKey);
  const isAnmat = headers.includes('certificado') && headers.includes('cuit');
  return { field: 'code', scheme: scheme ?? (isAnmat ? 'anmat' : 'own') };
}

export function readKey({ cells }: SheetRecord<ProductField>, column: KeyColumn): Code {
  const { field, scheme } = column;
  const text = readCode(cells[field]);
  if (text === '')
    throw new RowFault(
      say(`The row has no ${field}.`, `Falta el dato de «${PRODUCT_LABELS[field]}».`),
    );
  const code = normalised(scheme, text);
  if (!code) throw new RowFault(`${whyNotACode(column, text)}.`);
  return { scheme, code };
}

/** A row's other codes, for each scheme that has a column. A bad one is dropped, not its row. */
export function readOtherCodes(
  { row, cells }: SheetRecord<ProductField>,
  tally: Tally,
): Map<string, string[]> {
  const codes = new Map<string, string[]>();
  for (const [field, scheme] of [
    ['barcode', 'gtin'],
    ['alfabeta', 'alfabeta'],
  ] as const) {
    const text = readCode(cells[field]);
    const code = normalised(scheme, text);
    if (code) codes.set(scheme, [code]);
    else warnOfBadCode(tally, row, { field, scheme }, text);
  }
  if (cells.troquel !== undefined) codes.set('troquel', troquelsOf(readCode(cells.troquel)));
  return codes;
}

export function readAliases({ row, cells }: SheetRecord<ProductField>, tally: Tally): Code[] {
  if (cells.otherBarcodes === undefined) return [];
  // A comma before an exponent is a spreadsheet's decimal mark.
  return readCode(cells.otherBarcodes)
    .split(/[\s;/|]+|,(?!\d+E)/)
    .flatMap((text) => {
      const code = normalised('gtin', text);
      if (!code) warnOfBadCode(tally, row, { field: 'barcode', scheme: 'gtin' }, text);
      return code ? { scheme: 'gtin', code, isAlias: true } : [];
    });
}

function warnOfBadCode(tally: Tally, row: number, column: KeyColumn, text: string): void {
  if (isPlaceholder(text)) return;
  const why = whyNotACode(column, text);
  tally.warn(row, say(`${why}, and was left out.`, `${why}, y no se cargó.`));
}

function normalised(scheme: string, text: string): string | undefined {
  // A spreadsheet shows a numeric code as `42.415` or `42415.0`.
  const digits = /^\d{1,3}([., ]\d{3})+$/.test(text)
    ? text.replace(/\D/g, '')
    : text.replace(/\.0$/, '');
  if (scheme === 'gtin') return toGtin(digits.replace(/[ -]/g, ''));
  if (scheme === 'alfabeta') return /^0*([1-9]\d{0,8})$/.exec(digits)?.[1];
  return RUINED.test(text) || text.length > MAX_CODE_LENGTH ? undefined : text;
}

function whyNotACode({ field, scheme }: KeyColumn, text: string): string {
  const start = say(`The ${field}`, `En «${PRODUCT_LABELS[field]}»,`);
  if (RUINED.test(text)) {
    return `${start} "${text}" ${say('lost its digits in a spreadsheet', 'perdió sus dígitos en una planilla')}`;
  }
  const problem =
    scheme === 'gtin' && /^(\d{8}|\d{12,14})$/.test(text)
      ? say('has a wrong check digit', 'tiene mal el dígito verificador')
      : say('is not valid', 'no es válido');
  return `${start} "${text.slice(0, 60)}" ${problem}`;
}

function isPlaceholder(text: string): boolean {
  return !/[1-9]/.test(text);
}

/** A cell may list several, each written `6088711`, `608871-1` or `608.871`. */
function troquelsOf(text: string): string[] {
  const numbers = text.split(/[/;, ]+/).map((part) => part.replace(/\.0$|[.-]/g, ''));
  const real = numbers.filter((number) => /^\d{4,9}$/.test(number) && !/^(\d)\1*$/.test(number));
  return [...new Set(real.map((number) => number.replace(/^0+/, '')))];
}
