import type { Command } from 'commander';
import {
  createPartnerSecret,
  revokePartnerSecret,
} from '../../src/core/contract/operator/impersonation';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addIntranetCommands(program: Command): void {
  const intranet = program.command('intranet').description("let staff read customers' accounts");
  operatorCommand(intranet, 'secret <partner>', "make or replace a partner's secret").action(
    create,
  );
  operatorCommand(intranet, 'revoke <partner>', "remove a partner's secret").action(revoke);
}

async function create(partner: string, flags: OperatorFlags): Promise<void> {
  const created = await asOperator(flags, (call) => call(createPartnerSecret, { partner }));
  console.error("This secret reads every customer's account. Store it now: it is not shown again.");
  print(flags, created, [created.secret]);
}

async function revoke(partner: string, flags: OperatorFlags): Promise<void> {
  const revoked = await asOperator(flags, (call) => call(revokePartnerSecret, { partner }));
  print(flags, revoked, [`"${partner}" has no secret, and its impersonations have ended.`]);
}
