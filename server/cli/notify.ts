import { Option, type Command } from 'commander';
import { NOTIFICATION_ICONS, type NotificationIcon } from '../../src/core/contract/notifications';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface NotifyFlags extends OperatorFlags {
  kunnr?: string;
  all?: boolean;
  subject: string;
  body?: string;
  icon?: NotificationIcon;
  thumbnail?: string;
}

export function addNotifyCommand(program: Command): void {
  operatorCommand(program, 'notify', 'send a notification to a pharmacy, or to all')
    .option('--kunnr <number>', "the pharmacy's customer number")
    .option('--all', 'every pharmacy')
    .requiredOption('--subject <text>', 'up to 200 characters')
    .option('--body <text>', 'plain text, shown when it is opened')
    .addOption(new Option('--icon <name>', 'its icon').choices(NOTIFICATION_ICONS))
    .option('--thumbnail <file>', 'a PNG, JPEG or WebP image of up to 50 kB')
    .action(notify);
}

async function notify(flags: NotifyFlags): Promise<void> {
  const { kunnr, all, subject, body, icon } = flags;
  const thumbnail = flags.thumbnail && (await readGivenFile(flags.thumbnail)).toString('base64');
  const input = { kunnr, all, subject, body, icon, thumbnail };
  const sent = await asOperator(flags, (call) => call(sendNotification, input));
  print(flags, sent, [`Notification ${sent.id} sent to ${sent.kunnr ?? 'every pharmacy'}.`]);
}
