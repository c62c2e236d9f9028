import type { Command } from 'commander';
import { runCutoff, type CutoffReport } from '../../src/core/contract/operator/deliveries';
import { formatMoney } from '../../src/core/rules/format';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addCutoffCommand(program: Command): void {
  const description = 'close every open order into deliveries and invoices now';
  operatorCommand(program, 'cutoff', description).action(async (flags: OperatorFlags) => {
    const report = await asOperator(flags, (call) => call(runCutoff, {}));
    print(flags, report, [describe(report)]);
  });
}

function describe({
  orders,
  held = 0,
  deliveries,
  invoices,
  backOrders,
  total,
}: CutoffReport): string {
  if (orders + held === 0) return 'There are no open orders.';
  const waiting = held > 0 ? ` Held back, as their customers are disabled: ${held}.` : '';
  return `Orders closed: ${orders}. Deliveries: ${deliveries}. Invoices: ${invoices}, for ${formatMoney(total)}. Back orders: ${backOrders}.${waiting}`;
}
