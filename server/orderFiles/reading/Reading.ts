/** What the readers make of an order file, before anything is looked up. */

export type Scheme = 'troquel' | 'alfabeta';

/** Why a line cannot be ordered as it stands. The operator reads English, and a buyer Spanish. */
export const LINE_FAULTS = {
  noCode: ['There is no product code.', 'No tiene código de producto.'],
  badCode: ['The code is not valid.', 'El código no es válido.'],
  checkDigit: ['The barcode has a wrong check digit.', 'El código de barras tiene un dígito mal.'],
  ruinedCode: [
    'The code lost its digits in a spreadsheet.',
    'La planilla convirtió el código y perdió sus dígitos.',
  ],
  noQuantity: ['There is no quantity.', 'No tiene cantidad.'],
  notANumber: ['The quantity is not a number.', 'La cantidad no es un número.'],
  notPositive: ['The quantity is zero or negative.', 'La cantidad es cero o negativa.'],
  fraction: ['The quantity is not a whole number.', 'La cantidad no es un número entero.'],
  tooMany: ['The quantity is over 9,999.', 'La cantidad supera las 9.999 unidades.'],
  unclear: ['The quantity can be read in more than one way.', 'La cantidad no queda clara.'],
  formula: [
    'The quantity is a formula with an error or no value.',
    'La cantidad es una fórmula con error o sin calcular.',
  ],
  shape: ['The line is not laid out like the others.', 'No tiene el formato de las demás líneas.'],
} as const;

type LineFault = keyof typeof LINE_FAULTS;

/** A line with no fault has both a code and a quantity. One with a fault keeps whichever is sure. */
export interface FileLine {
  /** Unique in its file, so a table beside another is numbered as if it stood below it. */
  line: number;
  /** The file's own row, where that is not `line`. */
  row?: number;
  /** A barcode is padded to 14 digits. */
  code?: string;
  /** What the column's header says the code is. */
  scheme?: Scheme;
  quantity?: number;
  /** What an unclear quantity could be. */
  options?: number[];
  fault?: LineFault;
  description?: string;
  /** The line as it was written. */
  text: string;
  /** How it reads if it names its product. The fields above are its reading by code. */
  named?: NamedRead;
  /** Its branch, as written. It is empty where the file has such a column and the line does not fill it. */
  branch?: string;
}

export interface NamedRead extends Pick<FileLine, 'quantity' | 'options' | 'fault'> {
  /** The text to search for. */
  name: string;
  /** No word calls the quantity one, so it is in doubt if the product has that strength or size. */
  isBare?: boolean;
  /** A number of the name that may be no part of it, and the name without it. */
  spare?: { number: number; name: string };
}

export interface TextLine {
  number: number;
  /** Without its trailing spaces, and never blank. */
  text: string;
}

/** Whether the pharmacy has linked this word to a product. */
export type IsLinked = (word: string) => boolean;

/** One way to read a file. */
export interface Reading {
  format: string;
  /** What to ask for to get this reading: a program's name, or columns such as `A:C`. */
  layout: string;
  /** What to call it when asking the buyer. */
  caption: string;
  lines: FileLine[];
  /** The lines that ask for nothing: chat, and a stock sheet's rows with no order beside them. */
  skipped: FileLine[];
  /** What a workbook does not show, and so does not order. */
  hidden?: { rows: number[]; sheets: string[] };
  /** Even alone, or as the user's usual layout, the buyer has to confirm it. */
  isGuess?: boolean;
  /** It is never offered, but may still be asked for by its layout. */
  isRuledOut?: boolean;
}

export function countRead(lines: readonly FileLine[]): number {
  return lines.filter((line) => !line.fault).length;
}

/** The line has a name and nothing that could be a code. */
export function isNamed({ named, fault }: FileLine): boolean {
  return !!named && isAboutCode(fault);
}

export function isAboutCode(fault?: LineFault): boolean {
  return !!fault && (fault.endsWith('Code') || fault === 'checkDigit');
}

/** The line names a product, and lacks only a usable quantity. */
export function lacksQuantity({ fault }: FileLine): boolean {
  return !!fault && fault !== 'shape' && !isAboutCode(fault);
}

/** What a reading would order. */
export function signatureOf({ lines }: Reading): string {
  return lines
    .flatMap(({ line, code, quantity, fault, named }) => {
      if (!fault) return `${line} ${code} ${quantity}`;
      return named?.quantity ? `${line} ${named.name} ${named.quantity}` : [];
    })
    .join();
}

export function setAside(
  lines: readonly FileLine[],
  isSkipped: (line: FileLine) => boolean,
): Pick<Reading, 'lines' | 'skipped'> {
  const parts: Pick<Reading, 'lines' | 'skipped'> = { lines: [], skipped: [] };
  for (const line of lines) parts[isSkipped(line) ? 'skipped' : 'lines'].push(line);
  return parts;
}
