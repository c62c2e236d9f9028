import { Argument, type Command } from 'commander';
import { listCustomerKeys, switchCustomerKeys } from '../../src/core/contract/operator/programKeys';
import { joinColumns, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

type KeysFlags = OperatorFlags & { reason?: string };

export function addCustomerKeysCommand(customer: Command): void {
  operatorCommand(customer, 'keys <kunnr>', "list an account's program keys, or turn them off")
    .addArgument(new Argument('[state]', 'for its branches too').choices(['on', 'off']))
    .option('--reason <text>', 'kept in the audit trail')
    .action(showOrSwitch);
}

async function showOrSwitch(
  kunnr: string,
  state: string | undefined,
  flags: KeysFlags,
): Promise<void> {
  const result = await asOperator(flags, (call) =>
    state
      ? call(switchCustomerKeys, { kunnr, areKeysOff: state === 'off', reason: flags.reason })
      : call(listCustomerKeys, { kunnr }),
  );
  const keys = result.rowList.map(({ name, scopes, lastUsedAt, isSuspended }) =>
    joinColumns([
      name,
      scopes.join(','),
      lastUsedAt ? `last used ${lastUsedAt}` : 'never used',
      isSuspended && '(suspended)',
    ]),
  );
  const cause = result.isOffAtHead ? ", as its head office's are" : '';
  print(flags, result, [`Its keys are ${result.areKeysOff ? 'off' : 'on'}${cause}.`, ...keys]);
}
