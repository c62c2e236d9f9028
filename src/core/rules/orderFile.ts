/** What the browser checks before sending an order file, and the gateway checks again. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_FILE_LINES = 5000;
/** Each line that names its product costs a search. */
export const MAX_NAMED_LINES = 200;

/** The product code of a line that matched none. */
export const NO_PRODUCT_CODE = '0000000';

/** The layout that takes each code with no quantity as one unit. */
export const ONE_EACH = 'LIST:ONE';

export const DRAFT_GONE = 'Este archivo ya se pidió, se descartó o lo reemplazó otro.';

type FileFault = 'extension' | 'empty' | 'tooLarge';

/** `allowed` is a list of extensions, separated by semicolons. */
export function fileFault(name: string, size: number, allowed: string): FileFault | undefined {
  const extension = /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase();
  const isAllowed = allowed
    .split(';')
    .some((one) => one.replace('.', '').toLowerCase() === extension);
  if (!isAllowed) return 'extension';
  if (size === 0) return 'empty';
  return size > MAX_FILE_BYTES ? 'tooLarge' : undefined;
}

export const FILE_FAULTS: Record<FileFault | 'noCredit', string> = {
  extension: 'La extensión de tu archivo es inválida. Intentá de nuevo con otro archivo.',
  empty: 'Archivo vacío. Intentá de nuevo con otro archivo.',
  tooLarge: 'El archivo pesa más de 5 MB. Dividilo en varios pedidos.',
  noCredit:
    'Lo siento pero su cuenta no dispone de crédito o bien está inactiva. Por Favor contáctese con At. al Cliente.',
};
