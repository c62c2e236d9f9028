import { Argument, type Command } from 'commander';
import {
  changeStaff,
  inviteStaff,
  listStaff,
  mailStaffLink,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
  type ListedMember,
  type StaffLink,
} from '../../src/core/contract/operator/staff';
import { STAFF_ROLES } from '../../src/core/rules/staff';
import { joinColumns, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';
import { MAIL_OUTCOMES } from './user';

type MemberFlags = OperatorFlags & {
  role: string;
  name?: string;
  username?: string;
  customer?: string[];
};

const ROLE_OPTION = ['--role <role>', `one of: ${Object.keys(STAFF_ROLES).join(', ')}`] as const;
const NAME_OPTION = ['--name <name>', 'what pharmacies and colleagues see'] as const;
const CUSTOMER_OPTION = [
  '--customer <kunnrs...>',
  'the customers that a salesperson attends',
] as const;

export function addStaffCommands(program: Command): void {
  const staff = program.command('staff').description('manage who uses the console');
  operatorCommand(
    staff,
    'invite <email>',
    'add a member of staff, and mail them a link to set a password',
  )
    .requiredOption(...ROLE_OPTION)
    .option(...NAME_OPTION)
    .option('--username <name>', 'the name to sign in with (default: the email)')
    .option(...CUSTOMER_OPTION)
    .action(invite);
  operatorCommand(staff, 'list', 'list the staff').action(list);
  operatorCommand(staff, 'change <username>', "change a member's role, name or customers")
    .option(...ROLE_OPTION)
    .option(...NAME_OPTION)
    .option(...CUSTOMER_OPTION)
    .action(change);
  operatorCommand(staff, 'link <username>', 'mail a new link to set a password').action(link);
  operatorCommand(staff, 'reset-factor <username>', "forget a member's authenticator app").action(
    resetFactor,
  );
  operatorCommand(staff, 'remove <username>', 'remove a member and end their sessions').action(
    remove,
  );
  operatorCommand(staff, 'second-factor', 'say whether everyone needs an authenticator app')
    .addArgument(new Argument('<setting>').choices(['required', 'optional']))
    .action(setPolicy);
}

async function invite(email: string, flags: MemberFlags): Promise<void> {
  const { role, name, username, customer: customers } = flags;
  printLink(
    flags,
    await asOperator(flags, (call) =>
      call(inviteStaff, { email, role, name, username, customers }),
    ),
  );
}

async function list(flags: OperatorFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(listStaff, {}));
  print(flags, result, result.totalRows > 0 ? result.rowList.map(describe) : ['No staff.']);
}

async function change(username: string, flags: MemberFlags): Promise<void> {
  const { role, name, customer: customers } = flags;
  const member = await asOperator(flags, (call) =>
    call(changeStaff, { username, role, name, customers }),
  );
  print(flags, member, [describe(member)]);
}

async function link(username: string, flags: OperatorFlags): Promise<void> {
  printLink(flags, await asOperator(flags, (call) => call(mailStaffLink, { username })));
}

async function resetFactor(username: string, flags: OperatorFlags): Promise<void> {
  const member = await asOperator(flags, (call) => call(resetSecondFactor, { username }));
  print(flags, member, [`${member.username} is signed out, and has no second factor.`]);
}

async function remove(username: string, flags: OperatorFlags): Promise<void> {
  const member = await asOperator(flags, (call) => call(removeStaff, { username }));
  print(flags, member, [`Removed ${member.username}.`]);
}

async function setPolicy(setting: string, flags: OperatorFlags): Promise<void> {
  const requiresSecondFactor = setting === 'required';
  const policy = await asOperator(flags, (call) => call(setStaffPolicy, { requiresSecondFactor }));
  print(flags, policy, [`A second factor is ${setting}.`]);
}

function printLink(flags: OperatorFlags, result: StaffLink): void {
  print(flags, result, [describe(result.member), MAIL_OUTCOMES[result.mail], result.link]);
}

function describe({
  username,
  name,
  role,
  customers,
  pending,
  hasSecondFactor,
}: ListedMember): string {
  const notes = [hasSecondFactor && '(second factor)', pending && '(no password yet)'];
  return joinColumns([username, name, role, ...customers, ...notes]);
}
