/** One spelling for the many in which an ERP writes a document's number. */
import { ADJUSTMENT_MARK } from '../../src/core/rules/ledgerNames';

const PREFIXES: Record<ErpDocumentType, string> = {
  invoice: 'FC',
  creditNote: 'NC',
  debitNote: 'ND',
  receipt: 'RC',
};

/** A type's name may lead the number, and is no part of it. */
const TYPE_WORDS = /^(FACTURA|FACT?|FC|NOTA(DE)?(CREDITO|DEBITO)|NC|ND|RECIBO|REC|RC)/;

export type ErpDocumentType = 'invoice' | 'creditNote' | 'debitNote' | 'receipt';

/**
 * A document's type and the numbers in its name, however they are padded or separated: `FC 1 201`
 * for `FC A 0001-00000201` and for `A000100000201`. Documents of two letters can share one.
 */
export function erpKeyOf(type: ErpDocumentType, number: string): string {
  const groups = number.replace(/(?<!\d)(\d{4,5})(\d{8})(?!\d)/, '$1-$2').match(/\d+/g) ?? [];
  return [PREFIXES[type], ...groups.map((digits) => digits.replace(/^0+(?=\d)/, ''))].join(' ');
}

/** The type of a number such as `NC 0001-00000007`. */
export function typeOfPrefix(number: string): ErpDocumentType | undefined {
  return (Object.keys(PREFIXES) as ErpDocumentType[]).find((type) =>
    number.startsWith(`${PREFIXES[type]} `),
  );
}

/** For two numbers of one key. A file often leaves the fiscal letter out, and then any will do. */
export function lettersAgree(one: string, other: string): boolean {
  const [first, second] = [lettersOf(one), lettersOf(other)];
  return first === '' || second === '' || first === second;
}

function lettersOf(number: string): string {
  const letters = number
    .replace(ADJUSTMENT_MARK, '')
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z]/g, '');
  // `FA` and `FB` are Factura A and B.
  return letters.replace(TYPE_WORDS, '').replace(/^F(?=[ABCEM]$)/, '');
}
