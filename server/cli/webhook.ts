import type { Command } from 'commander';
import {
  getWebhook,
  removeWebhook,
  retryWebhook,
  setWebhook,
  type WebhookStatus,
} from '../../src/core/contract/operator/erp';
import { formatCutoff } from '../../src/core/rules/format';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addWebhookCommands(program: Command): void {
  const webhook = program.command('webhook').description('send orders to the ERP as they come');
  operatorCommand(webhook, 'set <address>', 'set the receiver, and show the signing secret')
    .option('--new-secret', 'replace the secret')
    .action(set);
  const others = [
    ['status', 'show the receiver and what is waiting for it', getWebhook],
    ['retry', 'send what is waiting now', retryWebhook],
    ['remove', 'stop sending', removeWebhook],
  ] as const;
  for (const [name, description, endpoint] of others) {
    operatorCommand(webhook, name, description).action(async (flags: OperatorFlags) => {
      const status = await asOperator(flags, (call) => call<object, WebhookStatus>(endpoint, {}));
      print(flags, status, describe(status));
    });
  }
}

async function set(url: string, flags: OperatorFlags & { newSecret?: boolean }): Promise<void> {
  const receiver = await asOperator(flags, (call) =>
    call(setWebhook, { url, newSecret: flags.newSecret }),
  );
  print(flags, receiver, [`Events go to ${receiver.url}.`, `Signing secret: ${receiver.secret}`]);
}

function describe({ url, waiting, oldestWaiting, lastFault }: WebhookStatus): string[] {
  return [
    url ? `Events go to ${url}.` : 'There is no webhook.',
    oldestWaiting
      ? `Waiting: ${waiting}, the oldest since ${formatCutoff(oldestWaiting)}.`
      : 'Nothing is waiting.',
    ...(lastFault ? [lastFault] : []),
  ];
}
