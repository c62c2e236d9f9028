import { InvalidArgumentError, type Command } from 'commander';
import { basename } from 'node:path';
import {
  getImportProgress,
  importFile,
  type ImportReport,
} from '../../src/core/contract/operator/imports';
import { ENCODING_OPTION, print, readGivenFile } from './common';
import { toCursor } from './export';
import { asOperator, operatorCommand, type OperatorCall, type OperatorFlags } from './operator';

interface ImportFlags extends OperatorFlags {
  dryRun?: boolean;
  map?: string[];
  scheme?: string;
  date?: string;
  asOf?: string;
  asOfChange?: number;
  full?: boolean;
  codesOnly?: boolean;
  wait?: boolean;
  encoding?: string;
  ignore?: string[];
}

const KINDS = `
Kinds:
  products, offers, stock          the catalogue; products also reads Alfabeta's manual
  discounts                        prices by customer or group
  customers, centres, holidays     who orders, and when orders close
  debts                            what customers owed before Botica
  invoices, balances               the ERP's documents, and its open items
  apf, ecommerce, mentas, tickets  records that the ERP makes`;

const PROGRESS_PERIOD = 500;
const WARNINGS_SHOWN = 30;
const NAME_SHOWN = 150;

export function addImportCommand(program: Command): void {
  operatorCommand(program, 'import <kind> <file>', 'load a CSV or a workbook, such as "products"')
    .addHelpText('after', KINDS)
    .option('--dry-run', 'report what would happen, and store nothing')
    .option('--map <field=Header>', 'say which column holds a field (repeatable)', collect)
    .option(
      '--scheme <name>',
      'products, offers, stock: whose numbering the code column is (default: own)',
    )
    .option('--date <day>', "products: the prices' day (default: the header's, or today)")
    .option('--wait', 'products: keep a list that is dated ahead, and import it on its day')
    .option(
      '--as-of <moment>',
      'products, stock: the last exported order that the figures leave out; balances: when the statement was made, such as 2026-03-02T18:00',
      filled,
    )
    .option(
      '--as-of-change <cursor>',
      'products, stock: the last exported change that the figures reflect',
      toCursor,
    )
    .option('--full', 'products, stock: a product that the file lacks has no stock')
    .option('--codes-only', 'products: read codes and descriptions, and no price, tax or stock')
    .option(
      '--ignore <Header>',
      'offers, discounts: leave out a column that looks like a condition (repeatable)',
      collect,
    )
    .option(...ENCODING_OPTION)
    .action(runImport);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A script's unset variable would otherwise pass for no option at all. */
function filled(value: string): string {
  if (value.trim() !== '') return value.trim();
  throw new InvalidArgumentError('It is empty.');
}

async function runImport(kind: string, path: string, flags: ImportFlags): Promise<void> {
  const { dryRun, map, scheme, date, asOf, asOfChange, full, codesOnly, encoding, ignore } = flags;
  const file = await readGivenFile(path);
  const report = await asOperator(flags, async (call) => {
    const stopShowing = showProgress(call, kind);
    const options = {
      kind,
      dryRun,
      map,
      scheme,
      date,
      asOf,
      asOfChange,
      full,
      codesOnly,
      encoding,
      ignore,
      wait: flags.wait,
      // The gateway gets only bytes, and staff must be able to tell waiting lists apart.
      reason: flags.wait ? `Archivo ${basename(path).slice(0, NAME_SHOWN)}` : undefined,
    };
    return call(importFile, options, file).finally(stopShowing);
  });
  print(flags, report, describe(report, dryRun));
  if (report.imported > 0) return;
  console.error('botica: Every row was rejected, so nothing changed.');
  process.exitCode = 1;
}

/** Returns the function that stops showing it. */
function showProgress(call: OperatorCall, kind: string): () => Promise<void> {
  const { isTTY } = process.stderr;
  let shown = 0;
  let asking: Promise<void> | undefined;
  async function ask(): Promise<void> {
    const { done, total } = await call(getImportProgress, { kind });
    if (done > shown) process.stderr.write(`${done} of ${total} rows${isTTY ? '\r' : '\n'}`);
    shown = done;
  }
  const timer = setInterval(() => {
    // The import's own call reports whatever goes wrong.
    asking ??= ask()
      .catch(() => undefined)
      .finally(() => (asking = undefined));
  }, PROGRESS_PERIOD);
  return async () => {
    clearInterval(timer);
    await asking;
  };
}

function describe(report: ImportReport, dryRun = false): string[] {
  const { read, imported, rejected, warnings, unreadColumns, changes, prices } = report;
  // A statement's differences move money, so all of them are shown.
  const shown = report.differences ? warnings.length : WARNINGS_SHOWN;
  const hidden = warnings.length - shown;
  const verb = dryRun || report.waitsFor ? 'would be imported' : 'imported';
  return [
    ...warnings.slice(0, shown).map(({ row, reason }) => `Row ${row}, warning: ${reason}`),
    ...(hidden > 0 ? [`${hidden} more warnings: --json lists them all.`] : []),
    ...rejected.map(({ row, reason }) => `Row ${row}, rejected: ${reason}`),
    ...(unreadColumns
      ? [`Columns not read: ${unreadColumns.join(', ')}. To use one, add --map field=Header.`]
      : []),
    ...(changes
      ? [`${changes.added} new, ${changes.changed} changed, ${changes.unchanged} unchanged.`]
      : []),
    ...(prices ? [describePrices(prices)] : []),
    `${read} rows read, ${imported} ${verb}, ${rejected.length} rejected.`,
    ...describeWait(report),
  ];
}

function describeWait({ waitsFor, waitingListId }: ImportReport): string[] {
  if (!waitsFor) return [];
  if (!waitingListId) return [`The list would wait for ${waitsFor}.`];
  return [
    `Nothing has changed yet: list ${waitingListId} waits for ${waitsFor}. See "botica waiting list".`,
  ];
}

function describePrices({ rose, fell, stayed, held }: NonNullable<ImportReport['prices']>): string {
  const waiting = held > 0 ? ` ${held} held: see "botica prices held".` : '';
  return `Prices: ${rose} rose, ${fell} fell, ${stayed} stayed.${waiting}`;
}
