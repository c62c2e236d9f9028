/** Reads the cells of one row of a file of documents. Money is in centavos. */
import { MAX_UNITS } from '../../../src/core/contract/operator/deliveries';
import type { OtherTax } from '../../invoices/tables';
import type { Cell } from '../../platform/files/rows';
import { amountColumn } from '../../platform/imports/amountColumn';
import { amountReader } from '../../platform/imports/amounts';
import {
  readDay,
  readText,
  readUnguarded,
  readWhole,
  readYesNo,
} from '../../platform/imports/cells';
import type { ImportRun } from '../../platform/imports/Importer';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { sumOf } from '../../platform/sums';
import { lastOfMonth, parseDay } from '../../platform/time';
import { kunnrReader } from '../../records/importedRecords';
import { readIdentifier } from './documentNames';
import {
  invoiceFieldName as fieldName,
  IVA_FIELDS,
  NET_FIELDS,
  OTHER_TAX_FIELDS,
  type InvoiceField,
  type InvoiceRecord,
} from './invoiceColumns';

/** What is said of the whole document, on one row or on all. An empty cell says nothing. */
export interface Head {
  kunnr?: string;
  /** Sorted, with a space between them. */
  orderNumbers?: string;
  partial?: boolean;
  returnNumber?: string;
  issuedOn?: string;
  dueOn?: string;
  cae?: string;
  receiptNumber?: string;
  method?: string;
  reference?: string;
}

export interface DocumentRow {
  row: number;
  head: Head;
  /** The invoice that a note corrects, or those that a receipt pays. */
  invoices: string;
  code: string;
  description: string;
  units: number | null;
  net: number | null;
  tax: number | null;
  lot: string;
  expiresOn: string | null;
  lotUnits: number | null;
  serials: string[];
  /** Without those of 0. */
  otherTaxes: OtherTax[];
  total: number | null;
}

type Cells = InvoiceRecord['cells'];

/** ERPs write a dash or zeros where there is no order, return or invoice to name. */
const NONE = /^[0-]+$/;

export async function rowReader(
  run: ImportRun<InvoiceField>,
): Promise<(record: InvoiceRecord) => DocumentRow> {
  const readKunnr = await kunnrReader(run.gateway.db);
  const readSum = await sumReader(run);
  const { headers } = run.sheet;

  function readOtherTaxes(record: InvoiceRecord): OtherTax[] {
    return OTHER_TAX_FIELDS.flatMap((field) => {
      const amount = readSum(record, [field]);
      const named = field === 'otherTaxes' && readText(record.cells.otherTaxName);
      return amount ? { name: named || readText(headers[field]), amount } : [];
    });
  }

  return (record) => {
    const { row, cells, fault } = record;
    if (fault) throw new RowFault(fault);
    const kunnr = readText(cells.kunnr) ? readKunnr(cells.kunnr) : undefined;
    return {
      row,
      head: { kunnr, ...readHead(cells) },
      invoices: readUnguarded(cells.invoiceNumber).replace(NONE, ''),
      code: readIdentifier(cells.code, fieldName('code')),
      description: readText(cells.description),
      units: readUnits(cells.units, fieldName('units', 'quantity')),
      net: readSum(record, NET_FIELDS),
      tax: readSum(record, IVA_FIELDS),
      lot: readIdentifier(cells.lot, fieldName('lot')).replace(/^-$/, ''),
      expiresOn: readExpiry(cells.expiresOn),
      lotUnits: readUnits(cells.lotUnits, fieldName('lotUnits', "lot's quantity")),
      serials: readList(cells.serials, fieldName('serials', 'serial')),
      otherTaxes: readOtherTaxes(record),
      total: readSum(record, ['total']) ?? readSum(record, ['amount']),
    };
  };
}

/** Returns a function that adds up some of a row's amounts, and gives null if all are empty. */
async function sumReader({
  sheet,
  tally,
}: ImportRun<InvoiceField>): Promise<
  (record: InvoiceRecord, fields: readonly InvoiceField[]) => number | null
> {
  const readers = new Map<InvoiceField, ReturnType<typeof amountReader>>();
  const ofMoney: InvoiceField[] = [...NET_FIELDS, ...IVA_FIELDS, ...OTHER_TAX_FIELDS];
  for (const field of [...ofMoney, 'total', 'amount'] as const) {
    const header = sheet.headers[field];
    if (header) readers.set(field, await amountColumn(sheet, field, header));
  }
  return ({ row, cells }, fields) => {
    const amounts = fields.flatMap((field) => readers.get(field)?.(cells[field]) ?? []);
    if (amounts.some(({ rounded }) => rounded))
      tally.warnOnce(
        row,
        say('An amount was rounded to the centavo', 'Un importe se redondeó al centavo'),
      );
    return amounts.length === 0 ? null : sumOf(amounts, ({ centavos }) => centavos);
  };
}

function readHead(cells: Cells): Head {
  const orders = readList(cells.orderNumbers, fieldName('orderNumbers', 'order')).filter(
    (order) => !NONE.test(order),
  );
  return {
    orderNumbers: orders.sort().join(' ') || undefined,
    partial: readText(cells.partial) ? readYesNo(cells.partial, fieldName('partial')) : undefined,
    returnNumber:
      readReference(cells.returnNumber, fieldName('returnNumber', 'return')) || undefined,
    issuedOn:
      readDay(cells.issuedOn, fieldName('issuedOn', 'day')) ??
      readDay(cells.paidOn, fieldName('paidOn', 'day')) ??
      undefined,
    dueOn: readDay(cells.dueOn, fieldName('dueOn', 'due day')) ?? undefined,
    cae: readReference(cells.cae, fieldName('cae', 'CAE')) || undefined,
    receiptNumber:
      readReference(cells.receiptNumber, fieldName('receiptNumber', 'receipt')) || undefined,
    method: readText(cells.method) || undefined,
    reference: readReference(cells.reference, fieldName('reference')) || undefined,
  };
}

function readReference(cell: Cell | undefined, name: string): string {
  return readIdentifier(cell, name).replace(NONE, '');
}

function readList(cell: Cell | undefined, name: string): string[] {
  // The comma of a number that a spreadsheet has ruined, `1,2E+15`, separates nothing.
  const items =
    typeof cell === 'number' ? [cell] : readUnguarded(cell).split(/[\s;|]|,(?!\d+E\+)/i);
  return items.map((item) => readIdentifier(item, name)).filter((item) => !/^-?$/.test(item));
}

/** A credit note's units may have a minus, written as its amounts' is. */
function readUnits(cell: Cell | undefined, name: string): number | null {
  const text = readText(cell);
  const unsigned = text.replace(/^[-−](?=\d)|(?<=\d)-$|^\((.+)\)$/, '$1');
  const units = readWhole(typeof cell === 'number' ? Math.abs(cell) : unsigned, name, MAX_UNITS);
  return units && unsigned !== text ? -units : units;
}

/** A box gives only the month, and is good until its end. */
function readExpiry(cell: Cell | undefined): string | null {
  const text = readText(cell);
  const month = /^\d{1,2}[/.-]\d{4}$/.test(text) ? parseDay(`01/${text}`) : undefined;
  return month ? lastOfMonth(month) : readDay(cell, fieldName('expiresOn', "lot's expiry"));
}
