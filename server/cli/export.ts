import { InvalidArgumentError, Option, type Command } from 'commander';
import { exportOrders, MAX_EXPORT_PAGE, type ExportedOrder } from '../erp/contract';
import { ordersCsv } from '../erp/ordersCsv';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface ExportFlags extends OperatorFlags {
  after: number;
  format: 'csv' | 'json';
}

export function addExportCommands(program: Command): void {
  const exporting = program.command('export').description('give data to the ERP');
  operatorCommand(exporting, 'orders', 'print every order after a cursor, with its lines')
    .option('--after <cursor>', 'the cursor that the last export gave', toCursor, 0)
    .addOption(
      new Option('--format <format>', 'how to print them').choices(['csv', 'json']).default('csv'),
    )
    .action(printOrders);
}

function toCursor(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A cursor is a whole number.');
}

/** Nothing is printed until every page is in, so a failure never leaves half a file. */
async function printOrders(flags: ExportFlags): Promise<void> {
  const orders: ExportedOrder[] = [];
  const cursor = await asOperator(flags, async (call) => {
    let page = { cursor: flags.after, hasMore: true };
    while (page.hasMore) {
      const next = await call(exportOrders, { after: page.cursor, take: MAX_EXPORT_PAGE });
      orders.push(...next.orders);
      page = next;
    }
    return page.cursor;
  });
  const isJson = flags.json || flags.format === 'json';
  process.stdout.write(isJson ? `${JSON.stringify({ orders, cursor })}\n` : ordersCsv(orders));
  console.error(`Orders: ${orders.length}. Go on with --after ${cursor}.`);
}
