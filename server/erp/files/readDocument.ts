/** Makes of a document's rows what its call would have been given. */
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { GivenDocument } from '../../../src/core/contract/operator/documents';
import { recordPayment } from '../../../src/core/contract/operator/payments';
import { formatDate } from '../../../src/core/rules/format';
import { toPesos } from '../../../src/core/rules/money';
import { readText, required } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { sumOf } from '../../platform/sums';
import { INVOICE_LABELS, invoiceFieldName } from './invoiceColumns';
import { readAmounts, type TotalOf } from './readAmounts';
import type { DocumentRow, Head } from './readRow';

export type GivenReceipt = InputOf<typeof recordPayment> & { type: 'receipt'; number: string };

const HEAD_NAMES: Record<keyof Head, string> = {
  kunnr: 'customer',
  orderNumbers: 'orders',
  partial: 'partial mark',
  returnNumber: 'return',
  issuedOn: 'day',
  dueOn: 'due day',
  cae: 'CAE',
  receiptNumber: 'receipt in Botica',
  method: 'means of payment',
  reference: 'reference',
};

/** As `headerKey` writes them. Any other means of payment is `other`. */
const METHODS: [RegExp, GivenReceipt['method']][] = [
  [/^(transf|deposito)/, 'transfer'],
  [/^(efectivo|cash)/, 'cash'],
  [/^e?cheq/, 'cheque'],
];

type Rows = readonly DocumentRow[];

export function readDocument(
  { type, number }: Pick<GivenDocument, 'type' | 'number'>,
  rows: Rows,
  totalOf: TotalOf,
): GivenDocument {
  const { kunnr, orderNumbers, partial, returnNumber, issuedOn, dueOn, cae } = headOf(rows);
  checkUnits(type, rows);
  const { lines, otherTaxes, total } = readAmounts(rows, totalOf);
  return {
    ...{ type, number, kunnr, partial, returnNumber, issuedOn, dueOn, cae },
    orderNumbers: orderNumbers?.split(' '),
    invoiceNumber: agreed(
      rows,
      invoiceFieldName('invoiceNumber', 'corrected invoice'),
      ({ invoices }) => invoices || undefined,
    ),
    lines: lines.map((line) => ({
      ...line,
      net: toPesos(line.net),
      tax: toPesos(line.tax),
      lots: line.lots.map((lot) => ({ ...lot, expiresOn: lot.expiresOn ?? undefined })),
    })),
    otherTaxes: otherTaxes.map(({ name, amount }) => ({ name, amount: toPesos(amount) })),
    total: toPesos(total),
  };
}

/** Its amount keeps the sign that it was written with. */
export function readReceipt(number: string, rows: Rows): GivenReceipt {
  const { kunnr, issuedOn, receiptNumber, method = '', reference = number } = headOf(rows);
  const [amount, another] = rows.flatMap(({ total, net }) => total || net || []);
  if (!amount) throw new RowFault(say('The receipt has no amount.', 'El recibo no tiene importe.'));
  if (another)
    throw new RowFault(
      say(
        'The receipt has amounts on several rows, which may be its parts or its total repeated. Write its total once.',
        'El recibo tiene importes en varias filas, que pueden ser sus partes o su total repetido. Escribí el total una sola vez.',
      ),
    );
  if (!receiptNumber && headerKey(method).includes('debin'))
    throw new RowFault(
      say(
        `Botica has its own receipt of a DEBIN. Name it under "Recibo Botica".`,
        `Botica ya tiene su propio recibo de cada DEBIN. Indicalo en la columna «${INVOICE_LABELS.receiptNumber}».`,
      ),
    );
  const invoices = rows.flatMap((row) => row.invoices.split(/[,;|]/)).map(readText);
  return {
    ...{ type: 'receipt', number, kunnr, reference, receiptNumber },
    erpNumber: number,
    paidOn: issuedOn,
    amount: toPesos(amount),
    method: METHODS.find(([pattern]) => pattern.test(headerKey(method)))?.[1] ?? 'other',
    invoices: [...new Set(invoices)].filter(Boolean),
    onAccount: true,
  };
}

/** A credit note's rows with the signs that the call takes. An ERP may negate all, or only some. */
export function asCredit(rows: Rows): DocumentRow[] {
  const isNegative = (amountOf: (row: DocumentRow) => number | null): boolean =>
    sumOf(rows, (row) => amountOf(row) ?? 0) < 0;
  const ofTotal = isNegative(({ total }) => total);
  const ofLines = isNegative(({ net, tax }) => (net ?? 0) + (tax ?? 0));
  const ofTaxes =
    (ofTotal || ofLines) && isNegative((row) => sumOf(row.otherTaxes, ({ amount }) => amount));
  const negated = (value: number | null, isNeeded: boolean): number | null =>
    value && isNeeded ? -value : value;
  return rows.map((row) => ({
    ...row,
    units: row.units && Math.abs(row.units),
    lotUnits: row.lotUnits && Math.abs(row.lotUnits),
    net: negated(row.net, ofLines),
    tax: negated(row.tax, ofLines),
    otherTaxes: row.otherTaxes.map((one) => (ofTaxes ? { ...one, amount: -one.amount } : one)),
    total: negated(row.total, ofTotal),
  }));
}

function headOf(rows: Rows): Head & { kunnr: string; issuedOn: string } {
  const fields = Object.keys(HEAD_NAMES) as (keyof Head)[];
  const head: Head = Object.fromEntries(
    fields.map((field) => [
      field,
      agreed(rows, invoiceFieldName(field, HEAD_NAMES[field]), (row) => row.head[field]),
    ]),
  );
  return {
    ...head,
    kunnr: required(head.kunnr ?? '', invoiceFieldName('kunnr', 'customer number')),
    issuedOn: required(head.issuedOn ?? '', invoiceFieldName('issuedOn', 'day')),
  };
}

function agreed<Value>(
  rows: Rows,
  name: string,
  valueOf: (row: DocumentRow) => Value | undefined,
): Value | undefined {
  const [first, ...rest] = rows.filter((row) => valueOf(row) !== undefined);
  if (!first) return undefined;
  const other = rest.find((row) => valueOf(row) !== valueOf(first));
  if (!other) return valueOf(first);
  throw new RowFault(
    say(
      `Rows ${first.row} and ${other.row} disagree about the ${name}: "${String(valueOf(first))}" or "${String(valueOf(other))}".`,
      `Las filas ${first.row} y ${other.row} no coinciden en «${name}»: ${inSpanish(valueOf(first))} o ${inSpanish(valueOf(other))}.`,
    ),
  );
}

function inSpanish(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'SI' : 'NO';
  const text = String(value);
  return /^\d{4}-\d\d-\d\d$/.test(text) ? formatDate(text) : `"${text}"`;
}

/** A note may correct only a price. An invoice's product with no units would become a falta. */
function checkUnits(type: GivenDocument['type'], rows: Rows): void {
  for (const { row, code, units, lotUnits } of rows) {
    if ((units ?? 0) < 0 || (lotUnits ?? 0) < 0)
      throw new RowFault(
        say(
          `Row ${row}: Only a credit note's quantity can be negative.`,
          `Fila ${row}: Solo una nota de crédito puede tener una cantidad negativa.`,
        ),
      );
    if (type === 'invoice' && code && units === null && lotUnits === null)
      throw new RowFault(
        say(
          `Row ${row}: The quantity is empty.`,
          `Fila ${row}: Falta el dato de «${INVOICE_LABELS.units}».`,
        ),
      );
  }
}
