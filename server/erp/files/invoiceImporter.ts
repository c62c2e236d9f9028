import { TransactionRollbackError } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { Changes } from '../../platform/imports/Changes';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { Refusal } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { groupBy, sumOf } from '../../platform/sums';
import { receiveDocument } from '../documents/receiveDocument';
import { checkLimits } from './checkLimits';
import { INVOICE_COLUMNS, INVOICE_LABELS, type InvoiceField } from './invoiceColumns';
import { readDocuments, rejectRows, type FileDocument } from './readDocuments';
import { receiveReceipt } from './receiveReceipt';
import { inStoringOrder } from './storingOrder';

type InvoiceRun = ImportRun<InvoiceField> & { changes: Changes };

/** The ERP's invoices, notes and receipts: a row for each line, or for each lot of a line. */
export const invoiceImporter: Importer<InvoiceField> = {
  kind: 'invoices',
  refreshes: [],
  columns: INVOICE_COLUMNS,
  labels: INVOICE_LABELS,
  required: [
    ['number', 'erpNumber'],
    ['kunnr'],
    ['issuedOn', 'paidOn'],
    ['total', 'amount', 'net'],
  ],
  counts: ['units', 'lotUnits'],
  takesTurnsWith: 'debts',
  storesInParts: true,
  async run(run) {
    const { gateway, options, progress } = run;
    const customers = groupBy(await readDocuments(run), ({ given }) => given.kunnr);
    const changes = new Changes();
    let done = 0;
    for (const documents of customers.values()) {
      const store = (db: Db): Promise<void> =>
        storeAll(db, { ...run, changes }, inStoringOrder(documents));
      // A document may depend on its customer's others, so a dry run undoes them together.
      await (options.dryRun ? rolledBack(gateway.db, store) : store(gateway.db));
      done += sumOf(documents, ({ rows }) => rows.length);
      await progress(done);
    }
    run.tally.changes = changes.report();
  },
};

async function rolledBack(db: Db, work: (tx: Db) => Promise<void>): Promise<void> {
  try {
    await db.transaction(async (tx) => {
      await work(tx);
      tx.rollback();
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
}

/** An invoice whose order has another is tried again, as a later note may have cancelled that one. */
async function storeAll(
  db: Db,
  run: InvoiceRun,
  documents: readonly FileDocument[],
): Promise<void> {
  const waiting = new Map<FileDocument, Refusal>();
  for (const document of documents) {
    const refusal = await storeOne(db, run, document);
    if (refusal?.code === 'already_invoiced') waiting.set(document, refusal);
    else if (refusal) rejectRows(run.tally, document.rows, refusal.message);
    // Nothing else yields during a dry run's one transaction, or for a document refused before its own.
    await setImmediate();
  }
  if (waiting.size < documents.length) return storeAll(db, run, [...waiting.keys()]);
  for (const [{ rows }, { message }] of waiting) rejectRows(run.tally, rows, message);
}

async function storeOne(
  db: Db,
  { gateway, tally, changes }: InvoiceRun,
  { given, rows }: FileDocument,
): Promise<Refusal | undefined> {
  try {
    checkLimits(given);
    const { repeated, warnings } = await (given.type === 'receipt'
      ? receiveReceipt(db, given, gateway.now())
      : receiveDocument(db, given, gateway.now()));
    changes.count(repeated ? 'unchanged' : 'added');
    for (const warning of warnings) tally.warn(only(rows), warning);
    if (repeated)
      for (const row of rows)
        tally.warnOnce(
          row,
          say('It came before, so nothing changes', 'Ya había llegado, así que no cambia nada'),
        );
    return undefined;
  } catch (error) {
    if (error instanceof Refusal && error.statusCode < 500) return error;
    throw error;
  }
}
