/** Decides which of a document's amounts are a row's and which are repeated, by what adds up. */
import type { OtherTax } from '../../invoices/tables';
import { only } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { groupBy, sumOf } from '../../platform/sums';
import type { CheckedDocument } from '../documents/checkDocument';
import { INVOICE_LABELS } from './invoiceColumns';
import { checkIvaIsOfLine, countedRows, readLine, rowsByLine, type Counting } from './readLines';
import type { DocumentRow } from './readRow';

type Amounts = Pick<CheckedDocument, 'lines' | 'otherTaxes' | 'total'>;

/** Whose total the file's column holds. `unproved` is read as the document's. */
export type TotalOf = 'document' | 'line' | 'unproved';

type Rows = readonly DocumentRow[];

interface Reading {
  lots: Counting;
  otherTaxes: OtherTax[];
}

/** The column means the same throughout the file, so every document is evidence. */
export function whoseTotal(documents: readonly Rows[]): TotalOf {
  const ofSeveral = documents.filter((rows) => rows.filter(ownSum).length > 1);
  const addsUpWhole = (rows: Rows): boolean => {
    const [total, another] = totalsOf(rows);
    return !!total && !another && readingsOf(rows, total).length > 0;
  };
  if (ofSeveral.some(addsUpWhole)) return 'document';
  if (ofSeveral.some((rows) => totalsOf(rows).length > 1 && rows.every(isOwnTotal))) return 'line';
  return documents.every((rows) => rows.every(isOwnTotal)) ? 'unproved' : 'document';
}

export function readAmounts(rows: Rows, totalOf: TotalOf): Amounts {
  if (rows.every(({ total }) => total === null))
    throw new RowFault(say('The total is empty.', `Falta el dato de «${INVOICE_LABELS.total}».`));
  const byLine = rowsByLine(rows);
  checkIvaIsOfLine(byLine);
  const total = totalOf === 'line' ? sumOfLineTotals(rows) : documentTotal(rows);
  const { lots, otherTaxes } =
    totalOf === 'line' ? readingByRow(rows) : provedReading(rows, total, totalOf);
  return { lines: byLine.map((line) => readLine(line, lots)), otherTaxes, total };
}

function ownSum({ net, tax, otherTaxes }: DocumentRow): number {
  return (net ?? 0) + (tax ?? 0) + sumOf(otherTaxes, ({ amount }) => amount);
}

function isOwnTotal(row: DocumentRow): boolean {
  return (row.total ?? 0) === ownSum(row);
}

/** Some ERPs write 0 where others leave the cell empty. */
function totalsOf(rows: Rows): number[] {
  return [...new Set(rows.flatMap(({ total }) => total || []))];
}

function documentTotal(rows: Rows): number {
  const [total = 0, another] = totalsOf(rows);
  if (!another) return total;
  throw new RowFault(
    say(
      `Its rows disagree about the total, ${formatCentavos(total)} or ${formatCentavos(another)}, and the file's sums do not show that to be each line's.`,
      `Sus filas no coinciden en el total, ${formatCentavos(total)} o ${formatCentavos(another)}, y las sumas del archivo no muestran que sea el de cada renglón.`,
    ),
  );
}

function sumOfLineTotals(rows: Rows): number {
  const wrong = rows.find((row) => !isOwnTotal(row));
  if (!wrong) return sumOf(rows, ownSum);
  throw new RowFault(
    say(
      `Row ${wrong.row}: In this file the total is each line's, and this one's amounts add up to ${formatCentavos(ownSum(wrong))}, not ${formatCentavos(wrong.total ?? 0)}.`,
      `Fila ${wrong.row}: En este archivo el total es el de cada renglón, y los importes de este suman ${formatCentavos(ownSum(wrong))}, no ${formatCentavos(wrong.total ?? 0)}.`,
    ),
  );
}

function readingByRow(rows: Rows): Reading {
  const [repeating] =
    rowsByLine(rows).find(
      (line) => countedRows(line, 'once').length < countedRows(line, 'eachRow').length,
    ) ?? [];
  if (!repeating) return { lots: 'eachRow', otherTaxes: otherTaxesOf(rows, 'eachRow') };
  throw new RowFault(
    say(
      `Row ${repeating.row}: The amounts may be the line's or each lot's. Add the document's total, as "Total comprobante".`,
      `Fila ${repeating.row}: Los importes pueden ser del renglón o de cada lote. Agregá una columna «${INVOICE_LABELS.total}».`,
    ),
  );
}

/** With no reading that adds up it gives the plainest, whose sum the document's check then names. */
function provedReading(rows: Rows, total: number, totalOf: TotalOf): Reading {
  const [reading, another] = readingsOf(rows, total);
  if (another)
    throw new RowFault(
      say(
        'Its total adds up in two ways, as amounts are repeated. Write each amount once.',
        'Hay importes repetidos, y el total cierra de dos maneras. Escribí cada importe una sola vez.',
      ),
    );
  if (reading) return reading;
  if (totalOf === 'unproved')
    throw new RowFault(
      say(
        `Either the total is each line's or a row is there twice. Add the document's total, as "Total comprobante".`,
        `O el total es el de cada renglón, o hay una fila repetida. Agregá una columna «${INVOICE_LABELS.total}».`,
      ),
    );
  return { lots: 'eachRow', otherTaxes: otherTaxesOf(rows, 'once') };
}

/** The different ways of counting that give this total. */
function readingsOf(rows: Rows, total: number): Reading[] {
  const byLine = rowsByLine(rows);
  const found = new Map<number, Reading>();
  for (const lots of ['eachRow', 'once'] as const) {
    const counted = byLine.flatMap((line) => countedRows(line, lots));
    const ofLines = sumOf(counted, ({ net, tax }) => (net ?? 0) + (tax ?? 0));
    for (const counting of ['once', 'eachRow'] as const) {
      const otherTaxes = otherTaxesOf(rows, counting);
      const sum = ofLines + sumOf(otherTaxes, ({ amount }) => amount);
      if (sum === total && !found.has(ofLines)) found.set(ofLines, { lots, otherTaxes });
    }
  }
  return [...found.values()];
}

/** A tax whose amount differs from row to row is never a repeated one. */
function otherTaxesOf(rows: Rows, counting: Counting): OtherTax[] {
  const byName = groupBy(
    rows.flatMap(({ otherTaxes }) => otherTaxes),
    ({ name }) => name,
  );
  return [...byName].map(([name, same]) => {
    const first = only(same);
    const isRepeated = counting === 'once' && same.every(({ amount }) => amount === first.amount);
    return isRepeated ? first : { name, amount: sumOf(same, ({ amount }) => amount) };
  });
}
