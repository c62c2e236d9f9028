import type { Command } from 'commander';
import { formatDate } from '../../src/core/rules/format';
import { createKey, listKeys, revokeKey } from '../accounts/keys/contract';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description("manage the keys to the operator's routes");
  operatorCommand(key, 'create <name>', 'make a key, and show it this once').action(create);
  operatorCommand(key, 'list', 'list the keys by name').action(list);
  operatorCommand(key, 'revoke <name>', 'stop a key from working, at once').action(revoke);
}

async function create(name: string, flags: OperatorFlags): Promise<void> {
  const created = await asOperator(flags, (call) => call(createKey, { name }));
  console.error('Store this key now: it is not shown again.');
  print(flags, created, [created.key]);
}

async function list(flags: OperatorFlags): Promise<void> {
  const keys = await asOperator(flags, (call) => call(listKeys, {}));
  const lines = keys.rowList.map(({ name, createdAt }) => `${name}  made ${formatDate(createdAt)}`);
  print(flags, keys, lines.length > 0 ? lines : ['No keys: "botica key create NAME" makes one.']);
}

async function revoke(name: string, flags: OperatorFlags): Promise<void> {
  const revoked = await asOperator(flags, (call) => call(revokeKey, { name }));
  print(flags, revoked, [`The key "${name}" is revoked.`]);
}
