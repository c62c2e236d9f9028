import type { Command } from 'commander';
import { createPartnerSecret } from '../../src/core/contract/operator/impersonation';
import {
  addPartner,
  createLinkSecret,
  listPartners,
  removePartner,
  removePartnerLogo,
  revokeLinkSecret,
  setPartnerAccent,
  setPartnerLogo,
  type ListedPartner,
  type RegisteredPartner,
} from '../../src/core/contract/operator/partners';
import { SetupError } from '../platform/SetupError';
import { joinColumns, print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface AddFlags extends OperatorFlags {
  name?: string;
  origin: string[];
  allow?: string[];
  secret?: boolean;
}

/** `false` comes from the flag's `--no-` form. */
interface LookFlags extends OperatorFlags {
  accent?: string | false;
  logo?: string | false;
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
  operatorCommand(
    partner,
    'link-secret <key>',
    'make or replace the secret with which its server links users',
  )
    .option('--revoke', 'remove the secret, and end all its links')
    .action(changeLinkSecret);
  operatorCommand(partner, 'look <key>', 'set the logo and the accent of its sign-in window')
    .option('--accent <colour>', 'such as 6334c0')
    .option('--no-accent', 'go back to the usual colour')
    .option('--logo <file>', 'a PNG, JPEG, GIF, WebP or SVG of up to 100 kB')
    .option('--no-logo', 'remove the logo')
    .action(changeLook);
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
  print(
    flags,
    result,
    result.totalRows > 0 ? result.rowList.map(describeListed) : ['No partners.'],
  );
}

async function remove(key: string, flags: OperatorFlags): Promise<void> {
  const removed = await asOperator(flags, (call) => call(removePartner, { key }));
  print(flags, removed, [`Removed ${key}, and ended its sessions.`]);
}

async function changeLinkSecret(
  partner: string,
  flags: OperatorFlags & { revoke?: boolean },
): Promise<void> {
  if (flags.revoke) {
    const revoked = await asOperator(flags, (call) => call(revokeLinkSecret, { partner }));
    return print(flags, revoked, [`"${partner}" has no link secret, and its links have ended.`]);
  }
  const created = await asOperator(flags, (call) => call(createLinkSecret, { partner }));
  console.error('This secret opens only linked users. Store it now: it is not shown again.');
  print(flags, created, [created.secret]);
}

async function changeLook(key: string, flags: LookFlags): Promise<void> {
  const { accent, logo } = flags;
  if (accent === undefined && logo === undefined) {
    throw new SetupError('Give --accent, --logo, --no-accent or --no-logo.');
  }
  const file = logo ? await readGivenFile(logo) : undefined;
  const { rowList } = await asOperator(flags, async (call) => {
    if (accent !== undefined)
      await call(setPartnerAccent, { key, accent: accent === false ? null : accent });
    if (file) await call(setPartnerLogo, { key }, file);
    if (logo === false) await call(removePartnerLogo, { key });
    return call(listPartners, {});
  });
  const changed = rowList.filter((listed) => listed.key === key);
  print(flags, { ...changed[0] }, changed.map(describeListed));
}

function describeListed(partner: ListedPartner): string {
  const { accent, hasLogo, hasLinkSecret, linkCount } = partner;
  const links = hasLinkSecret && `linked users: ${linkCount}`;
  return joinColumns([describe(partner), accent, hasLogo && 'logo', links]);
}

function describe({ key, name, origins, permissions }: RegisteredPartner): string {
  const resources = new Set(permissions.map((permission) => permission.split(':')[0]));
  return `${key}  ${name}  ${origins.join(' ')}  (${[...resources].join(', ')})`;
}
