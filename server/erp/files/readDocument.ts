/** Makes of a document's rows what its call would have been given. */
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { GivenDocument } from '../../../src/core/contract/operator/documents';
import { recordPayment } from '../../../src/core/contract/operator/payments';
import { toPesos } from '../../../src/core/rules/money';
import { readText } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import { RowFault } from '../../platform/imports/Tally';
import { sumOf } from '../../platform/sums';
import { required } from '../../records/importedRecords';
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
    invoiceNumber: agreed(rows, 'corrected invoice', ({ invoices }) => invoices || undefined),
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
  if (!amount) throw new RowFault('The receipt has no amount.');
  if (another)
    throw new RowFault(
      'The receipt has amounts on several rows, which may be its parts or its total repeated. Write its total once.',
    );
  if (!receiptNumber && headerKey(method).includes('debin'))
    throw new RowFault(`Botica has its own receipt of a DEBIN. Name it under "Recibo Botica".`);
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
    fields.map((field) => [field, agreed(rows, HEAD_NAMES[field], (row) => row.head[field])]),
  );
  return {
    ...head,
    kunnr: required(head.kunnr ?? '', 'customer number'),
    issuedOn: required(head.issuedOn ?? '', 'day'),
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
    `Rows ${first.row} and ${other.row} disagree about the ${name}: "${String(valueOf(first))}" or "${String(valueOf(other))}".`,
  );
}

/** A note may correct only a price. An invoice's product with no units would become a falta. */
function checkUnits(type: GivenDocument['type'], rows: Rows): void {
  for (const { row, code, units, lotUnits } of rows) {
    if ((units ?? 0) < 0 || (lotUnits ?? 0) < 0)
      throw new RowFault(`Row ${row}: Only a credit note's quantity can be negative.`);
    if (type === 'invoice' && code && units === null && lotUnits === null)
      throw new RowFault(`Row ${row}: The quantity is empty.`);
  }
}
