import type { Command } from 'commander';
import {
  liftRecall,
  listRecalls,
  showRecall,
  startRecall,
  type RecallRecipient,
  type RecallReport,
  type RecallSummary,
} from '../../src/core/contract/operator/recalls';
import { dayOf, formatTime } from '../../src/core/rules/format';
import { FIRST_PAGE, joinColumns, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addRecallCommands(program: Command): void {
  operatorCommand(
    program,
    'recall <code> <lot>',
    'recall a lot: tell who received it, and stop its dispatch',
  )
    .option('--reason <text>', 'shown to the pharmacies')
    .action(recall);

  const recalls = program.command('recalls').description('follow recalls, or lift one');
  operatorCommand(recalls, 'list', 'list recalls, newest first').action(
    async (flags: OperatorFlags) => {
      const list = await asOperator(flags, (call) => call(listRecalls, FIRST_PAGE));
      const lines = list.rowList.map((one) => `${titleOf(one)} ${totalsOf(one)}`);
      print(flags, list, lines.length > 0 ? lines : ['No recalls.']);
    },
  );
  operatorCommand(
    recalls,
    'show <number>',
    'show units sent against units back, by pharmacy',
  ).action(async (recallNumber: string, flags: OperatorFlags) => {
    const report = await asOperator(flags, (call) => call(showRecall, { recallNumber }));
    print(flags, report, describe(report));
  });
  operatorCommand(recalls, 'lift <number>', 'end a recall that was started by mistake').action(
    async (recallNumber: string, flags: OperatorFlags) => {
      const report = await asOperator(flags, (call) => call(liftRecall, { recallNumber }));
      print(flags, report, describe(report));
    },
  );
}

async function recall(
  code: string,
  lot: string,
  flags: OperatorFlags & { reason?: string },
): Promise<void> {
  const { reason } = flags;
  const report = await asOperator(flags, (call) => call(startRecall, { code, lot, reason }));
  if (report.repeated) {
    const kept = reason && reason.trim() !== report.reason ? ' Its reason is not changed.' : '';
    console.error(`This lot was already recalled, and nobody is told twice.${kept}`);
  }
  print(flags, report, describe(report));
}

function titleOf({
  recallNumber,
  productDescription,
  lot,
  startedAt,
  liftedAt,
}: RecallSummary): string {
  const lifted = liftedAt ? `, lifted ${dayOf(liftedAt)}` : '';
  return `Recall ${recallNumber}: ${productDescription}, lot ${lot}, started ${dayOf(startedAt)}${lifted}.`;
}

function unitsOf({ units, returned, pending }: RecallSummary | RecallRecipient): string {
  return `${units} sent, ${returned} back, ${pending} pending`;
}

function totalsOf(summary: RecallSummary): string {
  const { notified, acknowledged } = summary;
  if (notified === 0) return 'No pharmacy is on record as having received this lot.';
  return `Units: ${unitsOf(summary)}. Pharmacies that acknowledged: ${acknowledged} of ${notified}.`;
}

function describe(report: RecallReport): string[] {
  const { reason, recipients, otherLots, liftedAt } = report;
  return [
    titleOf(report),
    ...(reason ? [`Reason: ${reason}`] : []),
    ...recipients.map(describeRecipient),
    totalsOf(report),
    ...(otherLots.length > 0 ? [`The product's latest lots are ${otherLots.join(', ')}.`] : []),
    liftedAt ? 'This recall no longer stops dispatches.' : 'Dispatches of the lot are refused.',
  ];
}

function describeRecipient(recipient: RecallRecipient): string {
  const { kunnr, name, acknowledgedAt, acknowledgedBy, mailsSent, mailsOwed, returnNumbers } =
    recipient;
  const parts = [
    kunnr,
    name,
    unitsOf(recipient),
    acknowledgedAt
      ? `acknowledged by ${acknowledgedBy} on ${dayOf(acknowledgedAt)} ${formatTime(acknowledgedAt)}`
      : 'not acknowledged',
    returnNumbers.length > 0 && `returns ${returnNumbers.join(', ')}`,
    mailsOwed > 0 && 'mail waiting to go',
    mailsSent + mailsOwed === 0 && 'not mailed',
  ];
  return `  ${joinColumns(parts)}`;
}
