import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Endpoint, InputOf } from '../../src/core/contract/endpoint';
import { exportChanges, exportOrders, MAX_EXPORT_PAGE } from '../../src/core/contract/operator/erp';
import { CHANGE_COLUMNS, ordersCsv } from '../erp/ordersCsv';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface ExportFlags extends OperatorFlags {
  after: number;
  format: 'csv' | 'json';
}

export function addExportCommands(program: Command): void {
  const exporting = program.command('export').description('give data to the ERP');
  withCursor(exporting, 'orders', 'print every order after a cursor, as it was placed').action(
    printOrders,
  );
  withCursor(
    exporting,
    'changes',
    'print every placing, change and cancellation after a cursor',
  ).action(printChanges);
}

function withCursor(exporting: Command, name: string, description: string): Command {
  return operatorCommand(exporting, name, description)
    .option('--after <cursor>', 'the cursor that the last export gave', toCursor, 0)
    .addOption(
      new Option('--format <format>', 'how to print them').choices(['csv', 'json']).default('csv'),
    );
}

export function toCursor(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A cursor is a whole number.');
}

async function printOrders(flags: ExportFlags): Promise<void> {
  const { pages, cursor } = await readPages(flags, exportOrders);
  const orders = pages.flatMap((page) => page.orders);
  write(flags, { orders, cursor }, () => ordersCsv(orders));
  console.error(`Orders: ${orders.length}. Go on with --after ${cursor}.`);
}

async function printChanges(flags: ExportFlags): Promise<void> {
  const { pages, cursor } = await readPages(flags, exportChanges);
  const changes = pages.flatMap((page) => page.changes);
  write(flags, { changes, cursor }, () => ordersCsv(changes, CHANGE_COLUMNS));
  console.error(`Changes: ${changes.length}. Go on with --after ${cursor}.`);
}

/** Nothing is printed until every page is in, so a failure never leaves half a file. */
function readPages<Page extends { cursor: number; hasMore: boolean }>(
  flags: ExportFlags,
  exporting: Endpoint<InputOf<typeof exportOrders>, Page>,
): Promise<{ pages: Page[]; cursor: number }> {
  return asOperator(flags, async (call) => {
    const pages: Page[] = [];
    for (let after = flags.after; ;) {
      const page = await call(exporting, { after, take: MAX_EXPORT_PAGE });
      pages.push(page);
      after = page.cursor;
      if (!page.hasMore) return { pages, cursor: after };
    }
  });
}

function write({ json, format }: ExportFlags, result: object, toCsv: () => string): void {
  process.stdout.write(json || format === 'json' ? `${JSON.stringify(result)}\n` : toCsv());
}
