/** The ways in which an ERP's files write a document's type. */
import type { ErpDocumentType } from '../../ledger/erpKey';
import { headerKey } from '../../platform/imports/columns';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';

export interface WrittenType {
  type: ErpDocumentType;
  /** Goes before an imported debt's number, as each type has its own numbering. */
  prefix: string;
  sign: 1 | -1;
  /** The fiscal letter, if it was written with the type. */
  letter?: string;
}

const INVOICE: WrittenType = { type: 'invoice', prefix: 'FC', sign: 1 };
const DEBIT_NOTE: WrittenType = { type: 'debitNote', prefix: 'ND', sign: 1 };
const CREDIT_NOTE: WrittenType = { type: 'creditNote', prefix: 'NC', sign: -1 };
const RECEIPT: WrittenType = { type: 'receipt', prefix: 'RC', sign: -1 };

/** As `headerKey` writes them. Each may end in its fiscal letter. */
const TYPES: [RegExp, WrittenType][] = [
  [/^(?:factura|fact?|fc|f|invoice)([abcem])?$/, INVOICE],
  [/^(?:n(?:ota)?(?:de)?debito|nd|debitnote)([abcem])?$/, DEBIT_NOTE],
  [/^(?:n(?:ota)?(?:de)?credito|nc|creditnote)([abcem])?$/, CREDIT_NOTE],
  [/^(?:recibo|rec|rc|anticipo|pago|receipt)([abcx])?$/, RECEIPT],
];

function typeNamed(written: string): WrittenType | undefined {
  const key = headerKey(written);
  const [pattern, type] = TYPES.find(([known]) => known.test(key)) ?? [];
  return type && { ...type, letter: pattern?.exec(key)?.[1]?.toUpperCase() };
}

/** A number may start with its type: `NC 0001-00000007`. */
export function splitNumber(written: string): [type: string, number: string] {
  const [, start = '', rest = ''] = /^(\D+)(\d.*)$/.exec(written) ?? [];
  return typeNamed(start) ? [start, rest] : ['', written];
}

export function readType(written: string): WrittenType {
  const type = typeNamed(written);
  if (type) return type;
  throw new RowFault(
    say(
      `The type "${written}" is none of: Factura, Nota de débito, Nota de crédito, Recibo.`,
      `El tipo "${written}" no es Factura, Nota de débito, Nota de crédito ni Recibo.`,
    ),
  );
}

/** ERPs list a credit with or without its minus, so a type outranks a missing sign. */
export function typeOfBalance(written: string, balance: number): WrittenType {
  if (written === '') return balance < 0 ? CREDIT_NOTE : INVOICE;
  const type = readType(written);
  if (type.sign > 0 && balance < 0)
    throw new RowFault(
      say(
        `A "${written}" cannot have a negative balance.`,
        `Un comprobante de tipo "${written}" no puede tener saldo negativo.`,
      ),
    );
  return type;
}
