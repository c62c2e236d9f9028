/** A document's type and number, which a file may spread over four columns. */
import { MAX_DOCUMENT_NUMBER } from '../../../src/core/rules/orderStatus';
import type { DocumentName } from '../../ledger/erpDocuments';
import { erpKeyOf, lettersAgree } from '../../ledger/erpKey';
import type { Cell } from '../../platform/files/rows';
import { readCode, readText, readUnguarded, required } from '../../platform/imports/cells';
import type { Labels } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { asKey } from '../../records/importedRecords';
import { readType, splitNumber, type WrittenType } from '../debts/documentTypes';
import { DEBT_COLUMNS, DEBT_LABELS, debtFieldName } from '../debts/readDebts';

export const NAME_COLUMNS = {
  number: [
    ...['numero', 'nro', 'nrocomprobante', 'nrodecomprobante', 'numerodecomprobante'],
    ...['numerocomprobante', 'ncomprobante', 'nocomprobante', ...DEBT_COLUMNS.number],
  ],
  type: DEBT_COLUMNS.type,
  letter: ['letra'],
  pointOfSale: ['puntodeventa', 'puntoventa', 'ptovta', 'ptoventa', 'ptodeventa', 'pv'],
} as const;

export const NAME_LABELS: Labels<keyof typeof NAME_COLUMNS> = {
  number: DEBT_LABELS.number,
  type: DEBT_LABELS.type,
  letter: 'Letra',
  pointOfSale: 'Punto de venta',
};

type NameCells = Partial<Record<keyof typeof NAME_COLUMNS, Cell>>;

/** Botica's own receipts and notes are known by their whole number. */
const OWN_NUMBER = /^(R|NC|ND)-\d{8}$/;

/** The type as it is written, in its own column or at the start of the number. */
export function writtenType(cells: NameCells): string {
  return readText(cells.type) || splitNumber(readCode(cells.number))[0].trim();
}

/** The number as the calls take it: with its letter and point of sale, and without its type. */
export function readName(cells: NameCells, { type, letter }: WrittenType): DocumentName {
  const written = readIdentifier(cells.number, debtFieldName('number')).toUpperCase();
  const [start, rest] = splitNumber(required(written, debtFieldName('number')));
  const inNumber = start ? readType(start) : undefined;
  if (inNumber && inNumber.type !== type)
    throw new RowFault(
      say(
        `The number "${written}" is not of a "${readText(cells.type)}".`,
        `El número "${written}" no es de un comprobante de tipo "${readText(cells.type)}".`,
      ),
    );
  if (OWN_NUMBER.test(written)) return { type, number: written };
  if (!/\d/.test(rest))
    throw new RowFault(
      say(`The number "${written}" has no digits.`, `El número "${written}" no tiene dígitos.`),
    );

  const letters = [letter, inNumber?.letter, readCode(cells.letter)];
  const number = withLetter(withPointOfSale(rest, readCode(cells.pointOfSale)), letters);
  if (number.length > MAX_DOCUMENT_NUMBER)
    throw new RowFault(
      say(
        `The number has over ${MAX_DOCUMENT_NUMBER} characters.`,
        `El número tiene más de ${MAX_DOCUMENT_NUMBER} caracteres.`,
      ),
    );
  return { type, number };
}

function withPointOfSale(number: string, point: string): string {
  if (point === '') return number;
  if (!/^\d{1,5}$/.test(point))
    throw new RowFault(
      say(
        `The point of sale "${point}" is not a number.`,
        `El punto de venta "${point}" no es un número.`,
      ),
    );
  if (/^\d{1,8}$/.test(number)) return `${point.padStart(4, '0')}-${number.padStart(8, '0')}`;
  const [, own, serial] = erpKeyOf('invoice', number).split(' ');
  if (serial && Number(own) === Number(point)) return number;
  throw new RowFault(
    say(
      `The number "${number}" is not of the point of sale ${point}.`,
      `El número "${number}" no es del punto de venta ${point}.`,
    ),
  );
}

function withLetter(number: string, letters: readonly (string | undefined)[]): string {
  const own = /^[A-Z](?![A-Z])/.exec(number)?.[0];
  const [letter, another] = new Set([own, ...letters].filter(Boolean));
  if (another)
    throw new RowFault(
      say(
        `The document has two letters, ${letter} and ${another}.`,
        `El comprobante tiene dos letras, ${letter} y ${another}.`,
      ),
    );
  if (letter && !/^[A-Z]$/.test(letter))
    throw new RowFault(
      say(`"${letter}" is no fiscal letter.`, `"${letter}" no es una letra de comprobante.`),
    );
  return letter && !own ? `${letter} ${number}` : number;
}

export function keyOfName({ type, number }: DocumentName): string {
  return erpKeyOf(type, number);
}

export function isSameDocument(one: DocumentName, other: DocumentName): boolean {
  return keyOfName(one) === keyOfName(other) && lettersAgree(one.number, other.number);
}

/** A number, code, lot or serial, in the case in which it was written. It may be empty. */
export function readIdentifier(cell: Cell | undefined, name: string): string {
  // A spreadsheet keeps only 15 digits of a number.
  if (typeof cell === 'number' && cell >= 1e15)
    throw new RowFault(
      say(
        `A spreadsheet has ruined the ${name} "${cell}". Store it as text.`,
        `En «${name}», "${cell}" perdió sus dígitos en una planilla. Guardalo como texto.`,
      ),
    );
  const text = readUnguarded(cell);
  return text && asKey(text, name);
}
