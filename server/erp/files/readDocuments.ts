/** Reads a file of the ERP's documents, and rejects each that cannot be trusted whole. */
import type { GivenDocument } from '../../../src/core/contract/operator/documents';
import { formatKunnr } from '../../../src/core/rules/format';
import { only } from '../../platform/database/sql';
import { batchesOf } from '../../platform/imports/batchesOf';
import type { ImportRun } from '../../platform/imports/Importer';
import { atRow, RowFault, Tally, valueOrFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { isSameDocument, keyOfName } from './documentNames';
import { groupRows, type RowGroup } from './groupRows';
import { checkDueColumn, hasPlainTotal, type InvoiceField } from './invoiceColumns';
import { markLostRows } from './markLostRows';
import { whoseTotal, type TotalOf } from './readAmounts';
import { asCredit, readDocument, readReceipt, type GivenReceipt } from './readDocument';

export interface FileDocument {
  given: GivenDocument | GivenReceipt;
  /** The numbers of its rows. */
  rows: number[];
}

export async function readDocuments(run: ImportRun<InvoiceField>): Promise<FileDocument[]> {
  const { sheet, tally } = run;
  checkDueColumn(run);
  const groups = await groupRows(run);
  for (const group of groups) {
    if (group.name?.type === 'creditNote') group.rows = asCredit(group.rows);
  }
  const billing = groups.filter(({ name }) => name && name.type !== 'receipt');
  const totalOf = hasPlainTotal(sheet) ? whoseTotal(billing.map(({ rows }) => rows)) : 'document';
  markLostRows(groups, totalOf);

  const documents: FileDocument[] = [];
  for await (const batch of batchesOf(groups, 100)) {
    for (const group of batch) {
      const rows = group.records.map(({ row }) => row);
      const given = valueOrFault(() => readGroup(group, totalOf));
      if (given instanceof RowFault) rejectRows(tally, rows, given.message);
      else documents.push({ given, rows });
    }
  }
  const [first] = documents;
  if (first && totalOf === 'line') {
    const reason = say(
      `"${sheet.headers.total}" is read as each line's, so a missing row would go unnoticed.`,
      `"${sheet.headers.total}" se lee como el total de cada renglón, así que no se notaría si faltara una fila.`,
    );
    tally.warn(only(first.rows), reason);
  }
  return withValidReceipts(tally, withOwnInvoices(tally, documents));
}

export function rejectRows(tally: Tally, rows: readonly number[], reason: string): void {
  for (const row of rows) tally.reject(row, reason.replace(atRow(row), ''));
}

function readGroup({ name, rows, fault }: RowGroup, totalOf: TotalOf): FileDocument['given'] {
  if (fault || !name) throw new RowFault(fault);
  const { type, number } = name;
  return type === 'receipt'
    ? readReceipt(number, rows)
    : readDocument({ type, number }, rows, totalOf);
}

/** The call would refuse such a note only if the invoice had gone in first. */
function withOwnInvoices(tally: Tally, documents: readonly FileDocument[]): FileDocument[] {
  const byKey = groupBy(documents, ({ given }) => keyOfName(given));
  return documents.filter(({ given, rows }) => {
    if (given.type === 'invoice' || given.type === 'receipt' || !given.invoiceNumber) return true;
    const name = { type: 'invoice', number: given.invoiceNumber } as const;
    const owners = (byKey.get(keyOfName(name)) ?? [])
      .filter((other) => isSameDocument(other.given, name))
      .map((other) => other.given.kunnr);
    if (owners.length === 0 || owners.includes(given.kunnr)) return true;
    const reason = say(
      `Invoice ${name.number} is of customer ${owners[0]}, not of ${given.kunnr}.`,
      `La factura ${name.number} es del cliente ${formatKunnr(only(owners))}, no del ${formatKunnr(given.kunnr)}.`,
    );
    rejectRows(tally, rows, reason);
    return false;
  });
}

/** An ERP may write every receipt with a minus. Among positive ones, a minus annuls a payment. */
function withValidReceipts(tally: Tally, documents: readonly FileDocument[]): FileDocument[] {
  const hasPositive = documents.some(({ given }) => given.type === 'receipt' && given.amount > 0);
  return documents.flatMap((document) => {
    const { given, rows } = document;
    if (given.type !== 'receipt' || given.amount > 0) return document;
    if (!hasPositive) return { rows, given: { ...given, amount: -given.amount } };
    rejectRows(
      tally,
      rows,
      say(
        'The receipt is negative, and others in the file are not.',
        'El recibo es negativo, y otros del archivo no.',
      ),
    );
    return [];
  });
}
