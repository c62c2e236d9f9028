import type { Command } from 'commander';
import { createPartnerSecret } from '../../src/core/contract/operator/impersonation';
import {
  addPartner,
  listPartners,
  removePartner,
  type ListedPartner,
} from '../../src/core/contract/operator/partners';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface AddFlags extends OperatorFlags {
  name?: string;
  origin: string[];
  allow?: string[];
  secret?: boolean;
}

export function addPartnerCommands(program: Command): void {
  const partner = program.command('partner').description('manage the sites that embed the widgets');
  operatorCommand(partner, 'add <key>', 'register a site')
    .requiredOption('--origin <address>', 'such as https://shop.example.com (repeatable)', split)
    .option('--name <name>', 'what the sign-in window calls it (default: the key)')
    .option(
      '--allow <list>',
      'buying (default), history, returns, management, payments, all, or single permissions',
      split,
    )
    .option('--secret', "also make a secret, with which its server can see any customer's account")
    .action(add);
  operatorCommand(partner, 'list', 'list the registered sites').action(list);
  operatorCommand(partner, 'remove <key>', 'remove a site and end its sessions').action(remove);
}

function split(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(/[\s,]+/).filter(Boolean)];
}

async function add(key: string, flags: AddFlags): Promise<void> {
  const { name = key, origin: origins, allow = ['buying'] } = flags;
  const added = await asOperator(flags, async (call) => ({
    ...(await call(addPartner, { key, name, origins, allow })),
    secret: flags.secret ? (await call(createPartnerSecret, { partner: key })).secret : undefined,
  }));
  print(flags, added, [
    describe(added),
    `Its pages load the widgets with data-partner="${key}".`,
    ...(added.secret ? [`Its server's secret, which is shown only now: ${added.secret}`] : []),
  ]);
}

async function list(flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(listPartners, {}));
  print(flags, result, result.totalRows > 0 ? result.rowList.map(describe) : ['No partners.']);
}

async function remove(key: string, flags: OperatorFlags): Promise<void> {
  const removed = await asOperator(flags, (call) => call(removePartner, { key }));
  print(flags, removed, [`Removed ${key}, and ended its sessions.`]);
}

function describe({ key, name, origins, permissions }: ListedPartner): string {
  const resources = new Set(permissions.map((permission) => permission.split(':')[0]));
  return `${key}  ${name}  ${origins.join(' ')}  (${[...resources].join(', ')})`;
}
