/** Reads a file of open documents as the ledger's entries. */
import { formatDate } from '../../../src/core/rules/format';
import { paymentDaysReader } from '../../invoices/paymentDays';
import { openingBalance, type NewEntry } from '../../ledger/entries';
import type { Cell } from '../../platform/files/rows';
import { amountColumn } from '../../platform/imports/amountColumn';
import { readCode, readDay, readText, required } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import type { ImportRun } from '../../platform/imports/Importer';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { RowFault } from '../../platform/imports/Tally';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { addDays, dayAt, momentOf } from '../../platform/time';
import { asKey, KUNNR_HEADERS, KUNNR_LABEL, kunnrReader } from '../../records/importedRecords';
import { splitNumber, typeOfBalance } from './documentTypes';

export const DEBT_COLUMNS = {
  kunnr: KUNNR_HEADERS,
  balance: ['saldo', 'saldopendiente', 'pendiente', 'deuda', 'importe', 'monto', 'total', 'amount'],
  number: ['numero', 'nro', 'nrocomprobante', 'comprobante', 'documento', 'factura', 'document'],
  type: ['tipo', 'tipodecomprobante', 'tipocomprobante', 'tipodedocumento', 'comprobante'],
  day: ['fecha', 'emision', 'fechadeemision', 'fechaemision', 'date'],
  due: ['vencimiento', 'vence', 'vto', 'fechadevencimiento', 'fechavencimiento', 'fechavto'],
  account: ['circuito'],
} as const;

export type DebtField = keyof typeof DEBT_COLUMNS;

export const DEBT_LABELS: Labels<DebtField> = {
  kunnr: KUNNR_LABEL,
  balance: 'Saldo',
  number: 'Número de comprobante',
  type: 'Tipo de comprobante',
  day: 'Fecha',
  due: 'Vencimiento',
  account: 'Circuito',
};

export const debtFieldName = fieldNamer(DEBT_LABELS);

export async function debtReader({
  gateway: { db, now },
  sheet,
  tally,
}: ImportRun<DebtField>): Promise<(record: SheetRecord<DebtField>) => NewEntry> {
  const readKunnr = await kunnrReader(db);
  const readBalance = await amountColumn(sheet, 'balance');
  const [today, daysOf] = [dayAt(now()), await paymentDaysReader(db)];

  return ({ row, cells }) => {
    const kunnr = readKunnr(cells.kunnr);
    const { centavos, rounded } = required(readBalance(cells.balance), debtFieldName('balance'));
    if (rounded)
      tally.warnOnce(
        row,
        say('The balance was rounded to the centavo', 'El saldo se redondeó al centavo'),
      );
    const [typeInNumber, number] = splitNumber(readCode(cells.number));
    const { prefix, sign } = typeOfBalance(readText(cells.type) || typeInNumber, centavos);
    const day =
      cells.day === undefined
        ? today
        : required(readDay(cells.day, debtFieldName('day')), debtFieldName('day'));
    if (day > today)
      throw new RowFault(
        say(`The day ${day} has not come yet.`, `La fecha ${formatDate(day)} todavía no llegó.`),
      );
    const due = readDay(cells.due, debtFieldName('due', 'due day'));
    const days = daysOf(kunnr);
    if (!due && sign > 0)
      tally.warnOnce(
        row,
        say(
          `With no due day, it falls due ${days} days after its day`,
          `Como no tiene vencimiento, vence a los ${days} días de su fecha`,
        ),
      );
    const entry = {
      ...openingBalance(kunnr, sign * Math.abs(centavos), momentOf(day)),
      dueOn: sign > 0 ? (due ?? addDays(day, days)) : null,
      account: readAccount(cells.account),
    };
    if (cells.number === undefined) return entry;
    return { ...entry, documentNumber: `${prefix} ${asKey(number, debtFieldName('number'))}` };
  };
}

/** Each row of such a file would look valid, and together they would make a wrong debt. */
export function checkNoRunningTotal({ allHeaders }: Pick<Sheet<string>, 'allHeaders'>): void {
  const keys = allHeaders.map(headerKey);
  if (!keys.includes('debe') || !keys.includes('haber')) return;
  const message = say(
    'With Debe and Haber this looks like a statement, whose balance is a running total. Give the open documents, each with what is left of it.',
    'Con Debe y Haber, esto parece un resumen de cuenta, cuyo saldo es acumulado. Subí los comprobantes pendientes, cada uno con lo que resta pagar.',
  );
  throw invalid(message, 'unrecognised_columns');
}

function readAccount(cell: Cell | undefined): NewEntry['account'] {
  const account = readCode(cell) || 'LEG';
  if (account === 'LEG' || account === 'INT') return account;
  throw new RowFault(
    say(
      `The account "${account}" is neither LEG nor INT.`,
      `El circuito "${account}" no es LEG ni INT.`,
    ),
  );
}
