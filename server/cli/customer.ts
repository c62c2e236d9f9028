import type { Command } from 'commander';
import {
  listCustomers,
  searchDiscounts,
  setCreditLimit,
  setCustomerDisabled,
} from '../../src/core/contract/operator/customers';
import { formatMoney, formatPercent } from '../../src/core/rules/format';
import { SetupError } from '../platform/SetupError';
import { FIRST_PAGE, joinColumns, print } from './common';
import { addCustomerKeysCommand } from './customerKeys';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';
import { addPaymentRuleCommands } from './paymentRules';

export function addCustomerCommands(program: Command): void {
  const customer = program.command('customer').description("see and block pharmacies' accounts");
  operatorCommand(customer, 'list', 'list every pharmacy and branch').action(list);
  operatorCommand(
    customer,
    'discounts <kunnr>',
    'list the discounts that hold for an account',
  ).action(listDiscounts);
  operatorCommand(customer, 'limit <kunnr> <pesos>', "set an account's credit limit")
    .option('--reason <text>', 'kept in the audit trail')
    .action(setLimit);
  addPaymentRuleCommands(customer);
  addCustomerKeysCommand(customer);
  operatorCommand(customer, 'disable <kunnr>', 'stop an account from ordering').action(
    (kunnr: string, flags: OperatorFlags) => setDisabled(kunnr, true, flags),
  );
  operatorCommand(customer, 'enable <kunnr>', 'let a disabled account order again').action(
    (kunnr: string, flags: OperatorFlags) => setDisabled(kunnr, false, flags),
  );
}

async function list(flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(listCustomers, {}));
  const lines = result.rowList.map(({ kunnr, name, parentKunnr, disabled }) =>
    joinColumns([
      kunnr,
      name,
      parentKunnr && `(branch of ${parentKunnr})`,
      disabled && '(disabled)',
    ]),
  );
  print(flags, result, lines.length > 0 ? lines : ['No customers: "botica import customers".']);
}

async function listDiscounts(kunnr: string, flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(searchDiscounts, { kunnr, ...FIRST_PAGE }));
  const lines = result.rowList.map((rule) =>
    joinColumns([
      rule.netPrice === null ? formatPercent(rule.percentage ?? 0) : formatMoney(rule.netPrice),
      ...[rule.productName, rule.lab, rule.sector],
      rule.customerGroup && `(group ${rule.customerGroup})`,
      rule.startsOn && `from ${rule.startsOn}`,
      rule.endsOn && `until ${rule.endsOn}`,
    ]),
  );
  print(flags, result, [...lines, `${lines.length} of ${result.totalRows} rules.`]);
}

async function setLimit(
  kunnr: string,
  pesos: string,
  flags: OperatorFlags & { reason?: string },
): Promise<void> {
  if (!/^\d+(\.\d\d?)?$/.test(pesos))
    throw new SetupError(`Write the limit like 1500000 or 1500000.50, not "${pesos}".`);
  const input = { kunnr, creditLimit: Number(pesos), reason: flags.reason };
  const result = await asOperator(flags, (call) => call(setCreditLimit, input));
  print(flags, result, [
    `${result.kunnr} ${result.name} has a limit of ${formatMoney(result.creditLimit)}.`,
  ]);
}

async function setDisabled(kunnr: string, disabled: boolean, flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(setCustomerDisabled, { kunnr, disabled }));
  print(flags, result, [`${result.kunnr} ${result.name} is ${disabled ? 'disabled' : 'enabled'}.`]);
}
