import { Option, type Command } from 'commander';
import {
  OTHER_METHODS,
  recordPayment,
  reversePayment,
  setBankTerms,
  type PostedPayment,
} from '../../src/core/contract/operator/payments';
import { formatMoney } from '../../src/core/rules/format';
import { toPesos } from '../../src/core/rules/money';
import { readPesos } from '../../src/core/rules/paymentAmount';
import { readTextFile } from '../content/readGiven';
import { SetupError } from '../platform/SetupError';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface RecordFlags extends OperatorFlags {
  kunnr: string;
  amount: string;
  method: (typeof OTHER_METHODS)[number];
  reference: string;
  invoice?: string[];
  clearsOn?: string;
  onAccount?: boolean;
  receipt?: string;
}

const MAX_TERMS_KB = 100;

export function addPaymentsCommand(program: Command): void {
  const payments = program
    .command('payments')
    .description("record payments, and set the bank's terms");

  operatorCommand(payments, 'record', 'record a payment that did not come by DEBIN')
    .requiredOption('--kunnr <number>', 'the customer')
    .requiredOption('--amount <pesos>', 'written 1.234,56 or 1234.56')
    .requiredOption('--reference <number>', "the payment's own number; a repeat records nothing")
    .addOption(
      new Option('--method <name>', 'how it came').choices(OTHER_METHODS).default('transfer'),
    )
    .option('--invoice <numbers...>', 'invoices to pay first (default: those due soonest)')
    .option('--clears-on <day>', 'when a post-dated cheque can be cashed')
    .option('--on-account', "allow more than the debt, leaving the rest in the pharmacy's favour")
    .option(
      '--receipt <number>',
      "Botica's receipt for this same payment: links the two, and posts nothing",
    )
    .action(async (flags: RecordFlags) => {
      const { kunnr, method, reference, invoice: invoices, clearsOn, onAccount } = flags;
      const amount = readAmount(flags.amount);
      const input = {
        kunnr,
        amount,
        method,
        reference,
        invoices,
        clearsOn,
        onAccount,
        receiptNumber: flags.receipt,
      };
      report(flags, 'Receipt', await asOperator(flags, (call) => call(recordPayment, input)));
    });

  operatorCommand(payments, 'reverse <receipt>', 'undo a receipt with a debit note')
    .requiredOption('--reason <text>', 'shown to the pharmacy')
    .action(async (receiptNumber: string, flags: OperatorFlags & { reason: string }) => {
      const input = { receiptNumber, reason: flags.reason };
      report(flags, 'Debit note', await asOperator(flags, (call) => call(reversePayment, input)));
    });

  operatorCommand(payments, 'terms <file>', "set the bank's terms from a text file").action(
    async (path: string, flags: OperatorFlags) => {
      const terms = readTextFile(await readGivenFile(path), MAX_TERMS_KB);
      await asOperator(flags, (call) => call(setBankTerms, { terms }));
      print(flags, {}, ['Terms set. Each pharmacy accepts them before its next payment.']);
    },
  );
}

/** A dot before one or two digits cannot be grouping thousands, so both ways are safe to read. */
function readAmount(typed: string): number {
  const amount = readPesos(typed.replace(/^(\d+)\.(\d{1,2})$/, '$1,$2'));
  if (amount.fault === undefined) return toPesos(amount.value);
  throw new SetupError(`"${typed}" is not an amount. Write it as 1.234,56 or 1234.56.`);
}

function report(flags: OperatorFlags, name: string, posted: PostedPayment): void {
  const verb = posted.repeated ? 'was already posted' : 'posted';
  print(flags, posted, [
    `${name} ${posted.documentNumber} ${verb}. The debt is ${formatMoney(posted.debt)}.`,
  ]);
}
