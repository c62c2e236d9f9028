/** Sorts a file's rows into documents. */
import type { DocumentName } from '../../ledger/erpDocuments';
import { lettersAgree } from '../../ledger/erpKey';
import { batchesOf } from '../../platform/imports/batchesOf';
import { readText, required } from '../../platform/imports/cells';
import type { ImportRun } from '../../platform/imports/Importer';
import { atRow, RowFault, valueOrFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { readType } from '../debts/documentTypes';
import { dataRecords } from './dataRecords';
import { isSameDocument, keyOfName, readName, writtenType } from './documentNames';
import {
  INVOICE_LABELS,
  invoiceFieldName,
  type InvoiceField,
  type InvoiceRecord,
} from './invoiceColumns';
import { rowReader, type DocumentRow } from './readRow';

export interface RowGroup {
  /** None if it cannot be told which document these rows are of. */
  name?: DocumentName;
  /** Every row, whether it could be read or not. */
  records: InvoiceRecord[];
  rows: DocumentRow[];
  /** Why the whole document is rejected. */
  fault?: string;
}

type Cells = InvoiceRecord['cells'];

/** Rows of one type and number are one document, and a row with neither goes on from the last. */
export async function groupRows(run: ImportRun<InvoiceField>): Promise<RowGroup[]> {
  const number = run.sheet.headers.number ? 'number' : 'erpNumber';
  const records = await dataRecords(run, { number, labels: ['kunnr', 'type', number] });
  const read = await rowReader(run);
  const groups = new Groups();
  for await (const batch of batchesOf(records, 500)) {
    for (const record of batch)
      groups.add(
        record,
        valueOrFault(() => read(record)),
      );
  }
  return groups.all;
}

class Groups {
  readonly all: RowGroup[] = [];
  private readonly byKey = new Map<string, RowGroup[]>();
  private last?: RowGroup;

  add(record: InvoiceRecord, read: DocumentRow | RowFault): void {
    const name = valueOrFault(() => nameOf(record.cells, this.last));
    const found = name instanceof RowFault ? undefined : name ? this.named(name) : this.last;
    const group = found ?? this.start();
    const fault = record.fault ?? [name, read].find((one) => one instanceof RowFault)?.message;
    if (fault) group.fault ??= atRow(record.row) + fault;
    group.records.push(record);
    if (!(read instanceof RowFault)) group.rows.push(read);
    this.last = group;
  }

  private named(name: DocumentName): RowGroup {
    const key = keyOfName(name);
    const alike = this.byKey.get(key) ?? [];
    const agreeing = alike.filter((group) => lettersAgree(group.name?.number ?? '', name.number));
    const group = agreeing.find((one) => one === this.last) ?? agreeing[0] ?? this.start(name);
    if (agreeing.length === 0) this.byKey.set(key, [...alike, group]);
    // The spelling with the letter is kept, so that a document of another letter cannot join.
    if (/^\d/.test(group.name?.number ?? '') && !/^\d/.test(name.number)) group.name = name;
    return group;
  }

  private start(name?: DocumentName): RowGroup {
    const group = { name, records: [], rows: [] };
    this.all.push(group);
    return group;
  }
}

/** Gives nothing for a row that goes on from the one before. */
function nameOf(given: Cells, before?: RowGroup): DocumentName | undefined {
  const cells = { ...given, number: readText(given.number) ? given.number : given.erpNumber };
  const isBlank = [cells.number, cells.type, cells.kunnr].every((cell) => readText(cell) === '');
  if (isBlank && before) return undefined;
  required(readText(cells.number), invoiceFieldName('number'));
  const written = writtenType(cells) || (readText(given.erpNumber) && 'receipt');
  if (written) return readName(cells, readType(written));
  const name = before?.name && readName(cells, readType(before.name.type));
  if (name && before.name && isSameDocument(name, before.name)) return name;
  throw new RowFault(say('The type is empty.', `Falta el dato de «${INVOICE_LABELS.type}».`));
}
