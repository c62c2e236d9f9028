import type { Command } from 'commander';
import { listCustomers, setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addCustomerCommands(program: Command): void {
  const customer = program.command('customer').description("see and block pharmacies' accounts");
  operatorCommand(customer, 'list', 'list every pharmacy and branch').action(list);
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
    [kunnr, name, parentKunnr && `(branch of ${parentKunnr})`, disabled && '(disabled)']
      .filter(Boolean)
      .join('  '),
  );
  print(flags, result, lines.length > 0 ? lines : ['No customers: "botica import customers".']);
}

async function setDisabled(kunnr: string, disabled: boolean, flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(setCustomerDisabled, { kunnr, disabled }));
  print(flags, result, [`${result.kunnr} ${result.name} is ${disabled ? 'disabled' : 'enabled'}.`]);
}
