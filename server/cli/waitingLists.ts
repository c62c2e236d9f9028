import { InvalidArgumentError, type Command } from 'commander';
import {
  cancelWaitingList,
  listWaitingLists,
  reviewWaitingList,
  type WaitingList,
} from '../../src/core/contract/operator/imports';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addWaitingListCommands(program: Command): void {
  const waiting = program
    .command('waiting')
    .description('see the price lists loaded with --wait, and what came of them');
  operatorCommand(waiting, 'list', 'show those that wait, and the last that ended').action(list);
  operatorCommand(waiting, 'cancel', 'drop a list before its day')
    .argument('<id>', "the list's number", toId)
    .option('--reason <text>', 'why, for the audit trail')
    .action(cancel);
  operatorCommand(waiting, 'seen', "stop flagging a list's failure or rejected rows")
    .argument('<id>', "the list's number", toId)
    .action(markSeen);
}

function toId(value: string): number {
  if (/^[1-9]\d{0,14}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It is a number that "botica waiting list" shows.');
}

async function list(flags: OperatorFlags): Promise<void> {
  const lists = await asOperator(flags, (call) => call(listWaitingLists, {}));
  const lines = lists.rowList.flatMap(describe);
  print(flags, lists, lines.length > 0 ? lines : ['No list has been loaded with --wait.']);
}

async function cancel(id: number, flags: OperatorFlags & { reason?: string }): Promise<void> {
  const { reason } = flags;
  const cancelled = await asOperator(flags, (call) => call(cancelWaitingList, { id, reason }));
  print(flags, cancelled, describe(cancelled));
}

async function markSeen(id: number, flags: OperatorFlags): Promise<void> {
  const seen = await asOperator(flags, (call) => call(reviewWaitingList, { id }));
  print(flags, seen, describe(seen));
}

function describe(list: WaitingList): string[] {
  const { id, day, summary, loadedBy, reason, outcome, needsReview } = list;
  const heading = `${id}  ${day}  ${summary}  Loaded by ${loadedBy.name}${reason ? `: ${reason}` : ''}`;
  if (!needsReview) return [heading];
  return [
    heading,
    ...(outcome?.rejected ?? []).map(({ row, reason }) => `    Row ${row}, rejected: ${reason}`),
    `    Needs a review. Once it has had one, run "botica waiting seen ${id}".`,
  ];
}
