/** What can be told of a document without the database. */
import type { GivenDocument } from '../../../src/core/contract/operator/documents';
import { formatDate } from '../../../src/core/rules/format';
import { toCentavos } from '../../../src/core/rules/money';
import { faultOfLots, type SentLot } from '../../deliveries/lots';
import type { OtherTax } from '../../invoices/tables';
import { erpKeyOf } from '../../ledger/erpKey';
import { formatCentavos } from '../../platform/formatCentavos';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { digest } from '../../platform/secrets';
import { groupBy, sumOf } from '../../platform/sums';
import { addDays } from '../../platform/time';

export interface CheckedLine {
  code: string;
  description: string;
  units: number;
  net: number;
  tax: number;
  lots: SentLot[];
}

/** In centavos. */
export interface CheckedDocument extends Omit<
  GivenDocument,
  'lines' | 'orderNumbers' | 'otherTaxes'
> {
  orderNumbers: string[];
  lines: CheckedLine[];
  otherTaxes: OtherTax[];
}

const MAX_PESOS = 1e11;

export function checkDocument(given: GivenDocument, today: string): CheckedDocument {
  const document = {
    ...given,
    number: given.number.trim(),
    invoiceNumber: given.invoiceNumber?.trim() || undefined,
    returnNumber: given.returnNumber?.trim() || undefined,
    cae: given.cae?.trim() || undefined,
    orderNumbers: [...new Set(given.orderNumbers?.map((number) => number.trim()))].sort(),
    lines: given.lines.map(checkLine),
    otherTaxes: (given.otherTaxes ?? []).map(({ name, amount }) => ({
      name: name.trim(),
      amount: readCentavos(amount, name),
    })),
    total: readCentavos(given.total, say('The total', 'El total')),
  };
  const fault = faultOfHead(document, today) ?? faultOfTotal(document);
  if (fault) throw invalid(fault, 'bad_document');
  return document;
}

export function readCentavos(pesos: number, what: string): number {
  const centavos = toCentavos(pesos);
  // A program's own sums leave traces such as 0.30000000000000004, which are no third decimal.
  if (Math.abs(pesos) < MAX_PESOS && Math.abs(pesos * 100 - centavos) < 0.01) return centavos;
  throw invalid(
    say(
      `${what}: ${pesos} is not an amount in pesos with at most two decimals.`,
      `${what}: ${String(pesos).replace('.', ',')} no es un importe en pesos con hasta dos decimales.`,
    ),
    'bad_amount',
  );
}

function checkLine(given: GivenDocument['lines'][number], index: number): CheckedLine {
  const name = say(`Line ${index + 1}`, `Renglón ${index + 1}`);
  const line = {
    code: given.code?.trim() ?? '',
    description: given.description?.trim() ?? '',
    units: given.units,
    net: readCentavos(given.net, name),
    tax: readCentavos(given.tax, name),
    lots: (given.lots ?? []).map(({ lot, expiresOn = null, units, serials = [] }) => ({
      lot: lot.trim(),
      expiresOn,
      units,
      serials,
    })),
  };
  if (!line.code && !line.description)
    throw invalid(
      say(`${name} needs a code or a description.`, `${name}: falta el código o la descripción.`),
      'bad_document',
    );
  const fault = line.lots.length > 0 ? faultOfLots(line.lots, line.units) : undefined;
  if (fault) throw invalid(`${name}: ${fault}.`, 'bad_document');
  return line;
}

function faultOfHead(document: CheckedDocument, today: string): string | undefined {
  const {
    type,
    number,
    issuedOn,
    dueOn = issuedOn,
    partial,
    orderNumbers,
    returnNumber,
    otherTaxes,
  } = document;
  if (!/[\p{L}\d]/u.test(number))
    return say('The document needs its number.', 'Falta el número del comprobante.');
  // A program whose clock is in UTC is a day ahead every evening.
  if (issuedOn > addDays(today, 1))
    return say(
      `Its day, ${issuedOn}, has not come yet.`,
      `Su fecha, ${formatDate(issuedOn)}, todavía no llegó.`,
    );
  if (dueOn < issuedOn)
    return say(
      `It falls due on ${dueOn}, before it was issued.`,
      `Vence el ${formatDate(dueOn)}, antes de su emisión.`,
    );
  if (partial && (type !== 'invoice' || orderNumbers.length === 0))
    return say(
      'Only an invoice of orders can be partial.',
      'Solo una factura de pedidos puede ser parcial.',
    );
  if (returnNumber && type !== 'creditNote')
    return say(
      'Only a credit note can name a return.',
      'Solo una nota de crédito puede indicar una devolución.',
    );
  return otherTaxes.some(({ name }) => name === '')
    ? say(
        'Each of the other taxes needs its name.',
        'Cada uno de los otros tributos necesita su nombre.',
      )
    : undefined;
}

function faultOfTotal({ lines, otherTaxes, total }: CheckedDocument): string | undefined {
  if (total < 0)
    return say(
      "The total is negative. Give a credit note's amounts as positive ones.",
      'El total es negativo. Escribí en positivo los importes de una nota de crédito.',
    );
  if (lines.length + otherTaxes.length === 0)
    return say('The document has no lines.', 'El comprobante no tiene renglones.');
  const sum =
    sumOf(lines, (line) => line.net + line.tax) + sumOf(otherTaxes, ({ amount }) => amount);
  const [said, summed] = [total, sum].map(formatCentavos);
  return sum === total
    ? undefined
    : say(
        `The total is ${said}, and its lines and other taxes add up to ${summed}.`,
        `El total es ${said}, y sus renglones y otros tributos suman ${summed}.`,
      );
}

/** The same for the same contents, however its lines are ordered or split, as a file's are by lot. */
export function digestOf(document: CheckedDocument, kunnr: string): string {
  const {
    orderNumbers,
    partial = false,
    returnNumber,
    invoiceNumber,
    issuedOn,
    dueOn,
    cae,
  } = document;
  const lines = [
    ...groupBy(document.lines, (line) => (line.code || line.description).toUpperCase()),
  ].map(([code, same]) => {
    const { units, net, tax, lots } = joinLines(same);
    return [
      code,
      units,
      net,
      tax,
      lots
        .map((lot) => [lot.lot.toUpperCase(), lot.expiresOn, lot.units, ...lot.serials].join())
        .sort(),
    ].join();
  });
  // A file names its other taxes by their columns, or gives only their sum.
  const taxes = sumOf(document.otherTaxes, ({ amount }) => amount);
  const corrects = invoiceNumber && erpKeyOf('invoice', invoiceNumber);
  return digest(
    JSON.stringify([
      kunnr,
      orderNumbers,
      partial,
      returnNumber,
      corrects,
      issuedOn,
      dueOn,
      cae,
      lines.sort(),
      taxes,
    ]),
  );
}

export function joinLines(
  lines: readonly CheckedLine[],
): Omit<CheckedLine, 'code' | 'description'> {
  return {
    units: sumOf(lines, (line) => line.units),
    net: sumOf(lines, (line) => line.net),
    tax: sumOf(lines, (line) => line.tax),
    lots: lines.flatMap((line) => line.lots),
  };
}
