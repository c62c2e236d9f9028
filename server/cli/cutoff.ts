import type { Command } from 'commander';
import { formatMoney } from '../../src/core/rules/format';
import { runCutoff, type CutoffReport } from '../deliveries/contract';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addCutoffCommand(program: Command): void {
  const description = 'close every open order into deliveries and invoices now';
  operatorCommand(program, 'cutoff', description).action(async (flags: OperatorFlags) => {
    const report = await asOperator(flags, (call) => call(runCutoff, {}));
    print(flags, report, [describe(report)]);
  });
}

function describe({ orders, deliveries, invoices, backOrders, total }: CutoffReport): string {
  if (orders === 0) return 'There are no open orders.';
  return `Orders closed: ${orders}. Deliveries: ${deliveries}. Invoices: ${invoices}, for ${formatMoney(total)}. Back orders: ${backOrders}.`;
}
