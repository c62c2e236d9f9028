/** Makes a document's lines of its rows, of which a line has one for each lot. */
import type { SentLot } from '../../deliveries/lots';
import { only } from '../../platform/database/sql';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { groupBy, sumOf } from '../../platform/sums';
import type { CheckedLine } from '../documents/checkDocument';
import { INVOICE_LABELS } from './invoiceColumns';
import type { DocumentRow } from './readRow';

/** A line's amounts may be shared among its lots' rows, or be repeated on each. */
export type Counting = 'eachRow' | 'once';

/** The rows of each line. A row with only the head or another tax is of none. */
export function rowsByLine(rows: readonly DocumentRow[]): DocumentRow[][] {
  const lines: DocumentRow[][] = [];
  for (const row of rows.filter(isOfLine)) {
    const last = lines.at(-1);
    if (last && isAnotherLot(row, last)) last.push(row);
    else lines.push([row]);
  }
  return lines;
}

function isOfLine({ code, description, units, net, tax, lot, serials }: DocumentRow): boolean {
  return [code, description, units, net, tax, lot, serials.length].some(Boolean);
}

function isAnotherLot(row: DocumentRow, line: readonly DocumentRow[]): boolean {
  const first = only(line);
  if (!row.lot || !first.lot) return false;
  if (first.lotUnits && first.units && unitsInLots(line) >= first.units) return false;
  return row.code ? row.code === first.code : ['', first.description].includes(row.description);
}

function unitsInLots(rows: readonly DocumentRow[]): number {
  return sumOf(rows, ({ lotUnits, units }) => lotUnits ?? units ?? 0);
}

/** The rows of a line whose amounts count. */
export function countedRows(line: readonly DocumentRow[], counting: Counting): DocumentRow[] {
  const priced = line.filter(({ net, tax }) => net || tax);
  if (counting === 'eachRow') return priced;
  return priced.filter(
    ({ net, tax }, at) => net !== priced[at - 1]?.net || tax !== priced[at - 1]?.tax,
  );
}

export function readLine(rows: readonly DocumentRow[], counting: Counting): CheckedLine {
  const first = only(rows);
  const counted = countedRows(rows, counting);
  if (rows.every(({ net }) => net === null) && !first.tax)
    throw new RowFault(
      say(
        `Row ${first.row}: The net amount is empty.`,
        `Fila ${first.row}: Falta el dato de «${INVOICE_LABELS.net}».`,
      ),
    );
  if (counted.length < countedRows(rows, 'eachRow').length) checkUnitsAreLots(rows);
  const lots = joinLots(rows.flatMap(lotOf));
  const hasOwnUnits = lots.length === 0 || first.lotUnits !== null;
  return {
    code: first.code,
    description: first.description,
    units: (hasOwnUnits ? first.units : null) ?? unitsInLots(rows),
    net: sumOf(counted, ({ net }) => net ?? 0),
    tax: sumOf(counted, ({ tax }) => tax ?? 0),
    lots,
  };
}

/** Where the line's amounts are repeated, equal units may be the line's too, and no sum can tell. */
function checkUnitsAreLots(rows: readonly DocumentRow[]): void {
  const first = only(rows);
  const isProved = ({ units, lotUnits, serials }: DocumentRow): boolean =>
    lotUnits !== null || serials.length === units;
  if (rows.every(isProved) || rows.some(({ units }) => units !== first.units)) return;
  throw new RowFault(
    say(
      `Row ${first.row}: The line's amounts are repeated for each lot, so its ${first.units} units may be the line's or each lot's. Add a column "Cantidad lote".`,
      `Fila ${first.row}: Los importes del renglón se repiten en cada lote, así que sus ${first.units} unidades pueden ser del renglón o de cada lote. Agregá una columna «${INVOICE_LABELS.lotUnits}».`,
    ),
  );
}

function lotOf({ row, lot, expiresOn, lotUnits, units, serials }: DocumentRow): SentLot[] {
  if (!lot && serials.length > 0)
    throw new RowFault(
      say(
        `Row ${row}: The serials have no lot.`,
        `Fila ${row}: Los números de serie no tienen lote.`,
      ),
    );
  if (!lot) return [];
  const inLot = lotUnits ?? units;
  if (!inLot)
    throw new RowFault(
      say(`Row ${row}: Lot ${lot} has no units.`, `Fila ${row}: El lote ${lot} no tiene unidades.`),
    );
  return [{ lot, expiresOn, units: inLot, serials }];
}

/** A file may have a row for each serial. */
function joinLots(lots: readonly SentLot[]): SentLot[] {
  return [...groupBy(lots, ({ lot, expiresOn }) => `${lot} ${expiresOn}`).values()].map((same) => ({
    ...only(same),
    units: sumOf(same, ({ units }) => units),
    serials: same.flatMap(({ serials }) => serials),
  }));
}

const IVA_RATES = [2.5, 5, 10.5, 21, 27];

/** A document's IVA, written once, would add up just as well as the IVA of the line beside it. */
export function checkIvaIsOfLine(lines: readonly (readonly DocumentRow[])[]): void {
  const [taxed, another] = lines.filter((rows) => rows.some(({ tax }) => tax));
  if (!taxed || another || lines.length === 1) return;
  const { row, net, tax } = taxed.find((one) => one.tax) ?? only(taxed);
  const fits = (base: number): boolean =>
    IVA_RATES.some(
      (rate) => Math.abs((base * rate) / 100 - (tax ?? 0)) <= 2 + Math.abs(base) / 1000,
    );
  if (!net || fits(net) || fits(sumOf(taxed, (one) => one.net ?? 0))) return;
  throw new RowFault(
    say(
      `Row ${row}: The IVA is no rate of this line's net amount, and may be the whole document's. Give each line its own.`,
      `Fila ${row}: El IVA no corresponde a ninguna alícuota del neto de este renglón, y puede ser el de todo el comprobante. Poné en cada renglón el suyo.`,
    ),
  );
}
