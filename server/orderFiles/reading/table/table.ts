/** An order as rows and columns: a workbook's sheet, or text with a separator. */
import { usualWidth } from '../../../platform/files/readDelimited';
import type { Row } from '../../../platform/files/rows';
import { readText } from '../../../platform/imports/cells';
import { isChat } from '../chat';
import { isAboutCode, setAside, type FileLine, type IsLinked, type Reading } from '../Reading';
import { isSureCode } from '../values';
import { withinAllowance, type Allowance } from './allowance';
import { takeBranches } from './branchColumn';
import { dataRows, planColumns, type ColumnPlan } from './columns';
import { findHeader, keysOf, namedParts } from './header';
import { byName, planByName } from './nameTable';
import { nameRow, readRow, type NamedRow } from './readRow';

export interface Table {
  format: string;
  /** Without the blank ones. */
  rows: Row[];
  /** From 1, when a workbook has several. */
  sheet?: number;
  allowance: Allowance;
}

export function tableReadings(table: Table, isLinked: IsLinked): Reading[] {
  const { format, rows, sheet } = table;
  const header = findHeader(rows);
  // What stands above the header is a title, unless it names a product.
  const below = rows.filter(
    (row) => row.number > (header?.number ?? 0) || row.cells.some(isSureCode),
  );
  const keys = keysOf(header);
  const { rows: body, branches } = takeBranches(keys, below);
  const data = dataRows(body, isLinked);
  const changesAt = (header && below.find((row) => isOtherHeader(row, keys))?.number) ?? Infinity;
  const usual = header?.cells.length ?? usualWidth(data);
  // Text that is wider than its header has shifted cells, and no more columns.
  const coded = planColumns(header, data, isLinked).filter(
    (plan) => format !== 'csv' || !header || plan.quantity < usual,
  );
  const nameOnly = planByName(keys, data, coded);
  const plans = nameOnly ? [nameOnly] : coded;
  const withBranch = (line: FileLine): FileLine =>
    branches.size > 0 ? { ...line, branch: branches.get(line.line) } : line;
  const named = new Map<ColumnPlan['codes'], NamedRow[]>();
  return withinAllowance(plans, table.allowance, lettersOf).map((plan) => {
    const namedRows = named.get(plan.codes) ?? body.map((row) => nameRow(row, plan, isLinked));
    named.set(plan.codes, namedRows);
    const width = Math.max(usual, plan.quantity + 1);
    const isInDozens = /docena/.test(keys[plan.quantity] ?? '');
    const shape = { format, width, isInDozens, changesAt };
    const [code, quantity] = [plan.codes[0]?.place ?? 0, plan.quantity];
    const columns = `${nameOnly ? 'nombre' : 'código'} en ${nameOf(code, header)} y cantidad en ${nameOf(quantity, header)}`;
    const lines = namedRows
      .map((row) => (plan.isByName ? byName(row, plan, shape) : readRow(row, plan, shape)))
      .map(withBranch);
    return {
      format,
      layout: `${sheet ? `${sheet}!` : ''}${lettersOf(plan)}`,
      caption: `${sheet ? `Hoja ${sheet}` : 'Tabla'}: ${columns}`,
      ...setAside(lines, (line) => asksForNothing(line, plan)),
      isGuess: plan.isGuess,
      isRuledOut: plan.isRuledOut,
    };
  });
}

function asksForNothing(line: FileLine, { isSparse }: ColumnPlan): boolean {
  const { fault, quantity, text } = { ...line, ...line.named };
  if (isSparse && (fault === 'noQuantity' || fault === 'notPositive')) return true;
  return isAboutCode(fault) && !quantity && isChat(text);
}

function isOtherHeader(row: Row, keys: readonly string[]): boolean {
  const hasDigits = row.cells.some((cell) => /\d{3}/.test(String(cell)));
  return !hasDigits && namedParts(row) === 2 && keysOf(row).join() !== keys.join();
}

/** Two columns may have the same header, and then only their letters tell them apart. */
function nameOf(place: number, header?: Row): string {
  const name = readText(header?.cells[place]).slice(0, 40);
  if (!name) return `la columna ${letterOf(place)}`;
  const keys = keysOf(header);
  const isRepeated = keys.filter((key) => key === keys[place]).length > 1;
  return isRepeated ? `«${name}» (${letterOf(place)})` : `«${name}»`;
}

function lettersOf({ codes, quantity }: ColumnPlan): string {
  return `${letterOf(codes[0]?.place ?? 0)}:${letterOf(quantity)}`;
}

function letterOf(place: number): string {
  const letter = String.fromCharCode(65 + (place % 26));
  return place < 26 ? letter : letterOf(Math.floor(place / 26) - 1) + letter;
}
