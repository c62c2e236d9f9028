import type { Command } from 'commander';
import { showCustomer } from '../../src/core/contract/operator/customers';
import {
  MAX_PAYMENT_DAYS,
  setCustomerTerms,
  setOverdueBlock,
} from '../../src/core/contract/operator/paymentRules';
import { SetupError } from '../platform/SetupError';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface RuleFlags extends OperatorFlags {
  days?: string;
  blockAfter?: string;
  reason?: string;
}

export function addPaymentRuleCommands(customer: Command): void {
  operatorCommand(customer, 'terms <kunnr>', "see or set an account's payment days and block")
    .option('--days <days>', 'from a new invoice to its due date, or "general"')
    .option('--block-after <days>', 'overdue days that it is allowed, "never" or "general"')
    .option('--reason <text>', 'kept in the audit trail')
    .action(setRules);
  operatorCommand(
    customer,
    'block-overdue <days>',
    'stop accounts with debt overdue by more than so many days from ordering, or "off"',
  )
    .option('--reason <text>', 'kept in the audit trail')
    .action(setBlock);
}

/** Null for one of the words that stand for no number. */
function readDays(text: string, ...words: string[]): number | null {
  if (words.includes(text)) return null;
  if (/^\d+$/.test(text) && Number(text) <= MAX_PAYMENT_DAYS) return Number(text);
  const others = words.map((word) => `"${word}"`).join(' or ');
  throw new SetupError(`Give days from 0 to ${MAX_PAYMENT_DAYS}, or ${others}, not "${text}".`);
}

async function setRules(kunnr: string, flags: RuleFlags): Promise<void> {
  const { days, blockAfter, reason } = flags;
  const changes = {
    ...(days !== undefined && { paymentDays: readDays(days, 'general') }),
    ...(blockAfter !== undefined && {
      overdueDays: readDays(blockAfter, 'never', 'general'),
      isOverdueExempt: blockAfter === 'never',
    }),
  };
  const rules = await asOperator(flags, async (call) =>
    Object.keys(changes).length > 0
      ? call(setCustomerTerms, { kunnr, ...changes, reason })
      : (await call(showCustomer, { kunnr })).terms,
  );
  print(flags, rules, [`Pays: ${rules.summary.payment}`, `Blocked: ${rules.summary.block}`]);
}

async function setBlock(days: string, flags: RuleFlags): Promise<void> {
  const input = { overdueDays: readDays(days, 'off'), reason: flags.reason };
  const result = await asOperator(flags, (call) => call(setOverdueBlock, input));
  print(flags, result, [
    result.overdueDays === null
      ? 'Overdue debt blocks only the customers with days of their own.'
      : `Debt overdue by more than ${result.overdueDays} days blocks a customer.`,
    `Customers that it blocks now: ${result.blocked}.`,
  ]);
}
