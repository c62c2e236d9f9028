import { and, eq, isNotNull, not } from 'drizzle-orm';
import { toKunnr } from '../../../src/core/rules/codes';
import { formatKunnr } from '../../../src/core/rules/format';
import { lockPharmacy } from '../../accounts/pharmacies';
import { postEntries, type NewEntry } from '../../ledger/entries';
import { erpKeyOf, typeOfPrefix } from '../../ledger/erpKey';
import { ledgerEntries } from '../../ledger/tables';
import type { Db } from '../../platform/database/Database';
import { formatCentavos } from '../../platform/formatCentavos';
import { readCode } from '../../platform/imports/cells';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { chooseColumn } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { sumOf } from '../../platform/sums';
import { recordsImported } from '../../records/importedRecords';
import {
  checkNoRunningTotal,
  DEBT_COLUMNS,
  DEBT_LABELS,
  debtReader,
  type DebtField,
} from './readDebts';

type Opening = Pick<NewEntry, 'kunnr' | 'documentNumber' | 'amount'>;

/** What customers owed before Botica: a row for each open document, or one for each customer. */
export const debtImporter: Importer<DebtField> = {
  kind: 'debts',
  refreshes: ['payments', 'status'],
  columns: DEBT_COLUMNS,
  labels: DEBT_LABELS,
  required: [['kunnr'], ['balance']],
  async run(run) {
    const { db, now } = run.gateway;
    checkShape(run);
    const entries = await newEntries(run);
    if (run.options.dryRun || entries.length === 0) return;
    await db.transaction(async (tx) => {
      const kunnrs = new Set(entries.map(({ kunnr }) => kunnr));
      for (const kunnr of [...kunnrs].sort()) await lockPharmacy(tx, kunnr);
      await postEntries(tx, entries);
      const data = { kind: 'debts', records: entries.length };
      await recordsImported.publish(tx, { kunnr: null, now: now(), data });
    });
  },
};

/** Two kinds of file whose rows would each look valid, and add up to a wrong debt. */
function checkShape({ sheet }: ImportRun<DebtField>): void {
  if (sheet.headers.number === undefined) {
    const kunnrs = sheet.records.flatMap(({ cells }) => toKunnr(readCode(cells.kunnr)) ?? []);
    if (new Set(kunnrs).size === kunnrs.length) return;
    const message = say(
      "A customer has several rows, so each needs its document's number: name the column with --map number=Header.",
      `Un cliente tiene varias filas, así que cada una necesita el número de su comprobante. ${chooseColumn(DEBT_LABELS.number)}.`,
    );
    throw invalid(message, 'unrecognised_columns');
  }
  checkNoRunningTotal(sheet);
}

/** The valid rows that are not in the ledger yet. Posting is final, so a doubtful row is rejected. */
async function newEntries(run: ImportRun<DebtField>): Promise<NewEntry[]> {
  const { gateway, sheet, tally } = run;
  const read = await debtReader(run);
  const stored = await gateway.db
    .select()
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.kind, 'opening'), not(ledgerEntries.isAdjustment)));
  const hasArrived = await erpDocumentsIn(gateway.db);
  const posted = new Map(stored.map((entry) => [keyOf(entry), entry]));
  const hasOneSum = new Map(stored.map((entry) => [entry.kunnr, isOneSum(entry)]));
  const rowOf = new Map<string, number>();

  const accepted = await tally.acceptAll(sheet.records, (record) => {
    const entry = read(record);
    const key = keyOf(entry);
    if (rowOf.has(key))
      throw new RowFault(
        say(
          `${nameOf(entry)} is also in row ${rowOf.get(key)}.`,
          `${nameOf(entry)} también está en la fila ${rowOf.get(key)}.`,
        ),
      );
    const earlier = posted.get(key);
    if (!earlier && hasArrived(entry))
      throw new RowFault(
        say(
          `${nameOf(entry)} has already come from the ERP.`,
          `${nameOf(entry)} ya llegó del ERP.`,
        ),
      );
    if (earlier) checkSame(entry, earlier);
    else checkNotCounted(entry, hasOneSum.get(entry.kunnr));
    rowOf.set(key, record.row);
    if (!earlier && entry.amount !== 0) return [{ ...entry, row: record.row }];
    tally.warnOnce(
      record.row,
      say(
        `${earlier ? 'It was imported before' : 'The balance is 0'}, so nothing is posted`,
        `${earlier ? 'Ya se había importado' : 'El saldo es 0'}, así que no se registra nada`,
      ),
    );
    return [];
  });
  const entries = accepted.flat();
  const added = entries.length;
  tally.changes = { added, changed: 0, unchanged: accepted.length - added, examples: [] };
  // For the operator to compare with the ERP's own total in a dry run.
  const total = formatCentavos(sumOf(entries, ({ amount }) => amount));
  if (entries[0])
    tally.warn(
      entries[0].row,
      say(
        `The new debt adds up to ${total}, and cannot be undone.`,
        `La deuda nueva suma ${total}, y no se puede deshacer.`,
      ),
    );
  return entries;
}

/** Returns a function that says whether the ERP has sent a document, or listed it in a statement. */
async function erpDocumentsIn(db: Db): Promise<(entry: Opening) => boolean> {
  const { kunnr, erpKey } = ledgerEntries;
  const sent = await db.select({ kunnr, erpKey }).from(ledgerEntries).where(isNotNull(erpKey));
  const keys = new Set(sent.map((entry) => `${entry.kunnr} ${entry.erpKey}`));
  return ({ kunnr, documentNumber }) => {
    const type = typeOfPrefix(documentNumber);
    return !!type && keys.has(`${kunnr} ${erpKeyOf(type, documentNumber)}`);
  };
}

/** A spreadsheet drops leading zeros, which must not make a document a new one. */
function keyOf(entry: Opening): string {
  return entry.documentNumber.match(/\p{L}+|[1-9]\d*/gu)?.join(' ') ?? '';
}

function isOneSum({ kunnr, documentNumber }: Opening): boolean {
  return documentNumber === kunnr;
}

function nameOf(entry: Opening): string {
  return isOneSum(entry)
    ? say(`The balance of ${entry.kunnr}`, `El saldo del cliente ${formatKunnr(entry.kunnr)}`)
    : entry.documentNumber;
}

function checkSame(entry: Opening, { kunnr, amount }: Opening): void {
  if (entry.kunnr === kunnr && entry.amount === amount) return;
  throw new RowFault(
    say(
      `${nameOf(entry)} was imported before, for customer ${kunnr} and ${formatCentavos(amount)}, and cannot change.`,
      `${nameOf(entry)} ya se importó, para el cliente ${formatKunnr(kunnr)} y por ${formatCentavos(amount)}, y no se puede cambiar.`,
    ),
  );
}

/** A sum and the documents that make it up would count the same debt twice. */
function checkNotCounted(entry: Opening, hasOneSum?: boolean): void {
  if (hasOneSum === undefined || hasOneSum === isOneSum(entry)) return;
  const how = hasOneSum
    ? say('as one sum', 'como un solo saldo')
    : say('document by document', 'comprobante por comprobante');
  throw new RowFault(
    say(
      `The debt of ${entry.kunnr} was imported before, ${how}.`,
      `La deuda del cliente ${formatKunnr(entry.kunnr)} ya se importó, ${how}.`,
    ),
  );
}
