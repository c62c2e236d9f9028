/** Reads a file of open items. A missing item would read as paid, so any doubt rejects its customer. */
import { toKunnr } from '../../../src/core/rules/codes';
import { formatKunnr } from '../../../src/core/rules/format';
import { isFormulaError } from '../../platform/files/rows';
import { amountColumn } from '../../platform/imports/amountColumn';
import { batchesOf, flatMapInBatches } from '../../platform/imports/batchesOf';
import { readCode, readDay, readText, required } from '../../platform/imports/cells';
import type { ImportRun } from '../../platform/imports/Importer';
import type { Labels } from '../../platform/imports/labels';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, valueOrFault } from '../../platform/imports/Tally';
import { invalid, Refusal } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { kunnrReader } from '../../records/importedRecords';
import { typeOfBalance } from '../debts/documentTypes';
import { DEBT_COLUMNS, DEBT_LABELS, debtFieldName } from '../debts/readDebts';
import type { ListedItem } from '../statement/compare';
import { dataRecords } from './dataRecords';
import {
  isSameDocument,
  keyOfName,
  NAME_COLUMNS,
  NAME_LABELS,
  readName,
  writtenType,
} from './documentNames';
import { possibleOwners } from './possibleOwners';

export const BALANCE_COLUMNS = {
  kunnr: DEBT_COLUMNS.kunnr,
  balance: DEBT_COLUMNS.balance,
  ...NAME_COLUMNS,
  due: [...DEBT_COLUMNS.due, 'dueon'],
} as const;

export type BalanceField = keyof typeof BALANCE_COLUMNS;

export const BALANCE_LABELS: Labels<BalanceField> = {
  kunnr: DEBT_LABELS.kunnr,
  balance: DEBT_LABELS.balance,
  ...NAME_LABELS,
  due: DEBT_LABELS.due,
};

type BalanceRun = ImportRun<BalanceField>;
type BalanceRecord = SheetRecord<BalanceField>;

interface BalanceRow {
  row: number;
  /** None on the row of a customer that has nothing open. */
  item?: ListedItem;
}

interface ReadRow extends BalanceRow {
  kunnr: string;
  fault?: string;
}

/** The rows of each customer that can be trusted to have them all. The others are rejected. */
export async function readBalances(run: BalanceRun): Promise<Map<string, BalanceRow[]>> {
  const { gateway, tally } = run;
  const records = await dataRecords(run, { number: 'number', labels: ['kunnr', 'type', 'number'] });
  const [readKunnr, readItem] = [await kunnrReader(gateway.db), await itemReader(run)];
  const ofUnknownCustomers: BalanceRow[] = [];
  const rows = await flatMapInBatches(records, (record): ReadRow[] => {
    const { row, cells } = record;
    const [kunnr, item] = [
      valueOrFault(() => readKunnr(cells.kunnr)),
      valueOrFault(() => readItem(record)),
    ];
    if (mayHaveShifted(run.sheet, record)) throw unknownCustomer(row, record.fault);
    if (!(kunnr instanceof RowFault))
      return [
        item instanceof RowFault ? { row, kunnr, fault: item.message } : { row, kunnr, item },
      ];
    if (!toKunnr(readCode(cells.kunnr)) || item instanceof RowFault)
      throw unknownCustomer(row, kunnr.message);
    // The ERP may well have customers who do not use the portal.
    tally.reject(row, kunnr.message);
    ofUnknownCustomers.push({ row, item });
    return [];
  });

  const doubts = await possibleOwners(gateway.db, ofUnknownCustomers);
  const customers = groupBy(rows, ({ kunnr }) => kunnr);
  for await (const batch of batchesOf([...customers], 100)) {
    for (const [kunnr, own] of batch) {
      markRepeats(own);
      const cause = reasonToSkip(own, doubts.get(kunnr));
      if (!cause) continue;
      const reason = say(
        `Customer ${kunnr} is left as it was, as ${cause}.`,
        `El cliente ${formatKunnr(kunnr)} queda como estaba, porque ${cause}.`,
      );
      for (const { row, fault } of own) tally.reject(row, fault ?? reason);
      customers.delete(kunnr);
    }
  }
  return customers;
}

async function itemReader({
  sheet,
  tally,
}: BalanceRun): Promise<(record: BalanceRecord) => ListedItem | undefined> {
  const readBalance = await amountColumn(sheet, 'balance');
  return ({ row, cells, fault }) => {
    if (fault) throw new RowFault(fault);
    const { centavos, rounded } = required(readBalance(cells.balance), debtFieldName('balance'));
    if (rounded)
      tally.warnOnce(
        row,
        say('The balance was rounded to the centavo', 'El saldo se redondeó al centavo'),
      );
    if (centavos === 0 && readText(cells.number) === '') return undefined;
    const type = typeOfBalance(writtenType(cells), centavos);
    const dueOn = readDay(cells.due, debtFieldName('due', 'due day')) ?? undefined;
    return { ...readName(cells, type), balance: type.sign * Math.abs(centavos) || 0, dueOn };
  };
}

/** In a row with too many or too few cells, only the first is surely in its column. */
function mayHaveShifted(sheet: Sheet<BalanceField>, { cells, fault }: BalanceRecord): boolean {
  if (!fault || Object.values(cells).some(isFormulaError)) return false;
  return sheet.allHeaders[0] !== sheet.headers.kunnr;
}

function unknownCustomer(row: number, cause = ''): Refusal {
  return invalid(
    say(
      `Row ${row}: ${cause} Its item could be any customer's, and would read as paid, so nothing was changed.`,
      `Fila ${row}: ${cause} Su comprobante podría ser de cualquier cliente y quedaría como pagado, así que no se cambió nada.`,
    ),
    'unreadable_file',
  );
}

/** An invoice paid in instalments is listed once for each, with its own due day. */
function markRepeats(rows: readonly ReadRow[]): void {
  const alike = groupBy(rows, ({ item }) => item && `${keyOfName(item)} ${item.dueOn}`);
  for (const same of alike.values()) {
    for (const read of same.slice(1)) {
      const { item } = read;
      const first = item && same.find((other) => other.item && isSameDocument(other.item, item));
      if (first && first !== read)
        read.fault = say(
          `${item.number} is also in row ${first.row}.`,
          `${item.number} también está en la fila ${first.row}.`,
        );
    }
  }
}

function reasonToSkip(rows: readonly ReadRow[], doubtfulRow?: number): string | undefined {
  const bad = rows.find(({ fault }) => fault);
  if (bad) return say(`its row ${bad.row} is rejected`, `se rechazó su fila ${bad.row}`);
  return doubtfulRow
    ? say(
        `row ${doubtfulRow} has an unknown customer, and may be its item`,
        `la fila ${doubtfulRow} tiene un cliente desconocido y puede ser un comprobante suyo`,
      )
    : undefined;
}
