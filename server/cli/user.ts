import type { Command } from 'commander';
import type { InputOf } from '../../src/core/contract/endpoint';
import {
  expirePassword,
  inviteAsOperator,
  listAllUsers,
  mailPasswordLink,
  removeAsOperator,
  unlockUser,
  type ListedUser,
  type MailedLink,
} from '../../src/core/contract/operator/users';
import { joinColumns, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

type InviteFlags = OperatorFlags & Omit<InputOf<typeof inviteAsOperator>, 'email'>;

export const MAIL_OUTCOMES = {
  smtp: 'The link was mailed. It works once:',
  outbox: "SMTP_URL is not set, so the mail is in the data folder's outbox. The link works once:",
  failed:
    'The mail server did not take the mail (the log says why), and the gateway will try again. Or hand this link over:',
};

export function addUserCommands(program: Command): void {
  const user = program.command('user').description("manage pharmacies' users");
  operatorCommand(user, 'invite <email>', 'add a user, and mail them a link to set a password')
    .requiredOption('--kunnr <number>', 'their pharmacy or branch')
    .requiredOption('--firstname <name>', 'their first name')
    .requiredOption('--lastname <name>', 'their last name')
    .option('--role <role>', 'Titular (default), Comprador, Administrativo or Consulta')
    .option('--username <name>', 'the name to sign in with (default: the email)')
    .option('--representative', 'a name-entry login, which cannot confirm orders')
    .action(invite);
  operatorCommand(user, 'list', 'list the users')
    .option('--kunnr <number>', "only this pharmacy's")
    .action(list);
  operatorCommand(user, 'link <username>', 'mail a new link to set a password').action(link);
  operatorCommand(user, 'unlock <username>', "forget a user's wrong passwords").action(unlock);
  operatorCommand(user, 'expire <username>', 'make a user change their password').action(expire);
  operatorCommand(user, 'remove <username>', 'remove a user and end their sessions').action(remove);
}

async function invite(email: string, flags: InviteFlags): Promise<void> {
  const { kunnr, firstname, lastname, role, username, representative } = flags;
  const input = { email, kunnr, firstname, lastname, role, username, representative };
  printLink(flags, await asOperator(flags, (call) => call(inviteAsOperator, input)));
}

async function list(flags: OperatorFlags & { kunnr?: string }): Promise<void> {
  const result = await asOperator(flags, (call) => call(listAllUsers, { kunnr: flags.kunnr }));
  print(flags, result, result.totalRows > 0 ? result.rowList.map(describe) : ['No users.']);
}

async function link(username: string, flags: OperatorFlags): Promise<void> {
  printLink(flags, await asOperator(flags, (call) => call(mailPasswordLink, { username })));
}

async function unlock(username: string, flags: OperatorFlags): Promise<void> {
  const user = await asOperator(flags, (call) => call(unlockUser, { username }));
  print(flags, user, [`${user.username} may sign in again.`]);
}

async function expire(username: string, flags: OperatorFlags): Promise<void> {
  const user = await asOperator(flags, (call) => call(expirePassword, { username }));
  print(flags, user, [`${user.username} is signed out, and must change their password.`]);
}

async function remove(username: string, flags: OperatorFlags): Promise<void> {
  const user = await asOperator(flags, (call) => call(removeAsOperator, { username }));
  print(flags, user, [`Removed ${user.username}.`]);
}

function printLink(flags: OperatorFlags, result: MailedLink): void {
  print(flags, result, [describe(result.user), MAIL_OUTCOMES[result.mail], result.link]);
}

function describe(user: ListedUser): string {
  const { kunnr, username, firstname, lastname, role, representative, pending } = user;
  const notes = [representative && '(representative)', pending && '(no password yet)'];
  return joinColumns([kunnr, username, `${firstname} ${lastname}`, role, ...notes]);
}
