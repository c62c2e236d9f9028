import type { Command } from 'commander';
import { createKey, listKeys, revokeKey } from '../../src/core/contract/operator/keys';
import { formatDate } from '../../src/core/rules/format';
import { SCOPES } from '../../src/core/rules/staff';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description("manage the keys to the operator's routes");
  operatorCommand(key, 'create <name>', 'make a key, and show it this once')
    .option(
      '--scope <scopes...>',
      `all that it may do, among: ${SCOPES.join(', ')} (default: everything)`,
    )
    .action(create);
  operatorCommand(key, 'list', 'list the keys by name').action(list);
  operatorCommand(key, 'revoke <name>', 'stop a key from working, at once').action(revoke);
}

async function create(name: string, flags: OperatorFlags & { scope?: string[] }): Promise<void> {
  const scopes = flags.scope?.flatMap((given) => given.split(','));
  const created = await asOperator(flags, (call) => call(createKey, { name, scopes }));
  console.error('Store this key now: it is not shown again.');
  print(flags, created, [created.key]);
}

async function list(flags: OperatorFlags): Promise<void> {
  const keys = await asOperator(flags, (call) => call(listKeys, {}));
  const lines = keys.rowList.map(
    ({ name, scopes, createdAt }) =>
      `${name}  made ${formatDate(createdAt)}  ${scopes.join(' ') || 'every scope'}`,
  );
  print(flags, keys, lines.length > 0 ? lines : ['No keys: "botica key create NAME" makes one.']);
}

async function revoke(name: string, flags: OperatorFlags): Promise<void> {
  const revoked = await asOperator(flags, (call) => call(revokeKey, { name }));
  print(flags, revoked, [`The key "${name}" is revoked.`]);
}
