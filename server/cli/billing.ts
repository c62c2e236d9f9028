import { Argument, Option, type Command } from 'commander';
import { getBilling, setBilling } from '../../src/core/contract/operator/billing';
import { sendFiscalPdf } from '../../src/core/contract/operator/documents';
import type { InvoiceType } from '../invoices/tables';
import type { Billing } from '../orders/tables';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

const MEANINGS = {
  self: 'Botica invoices each order at its cut-off.',
  erp: "The ERP invoices. An order's credit stays held until its invoice comes.",
};

export function addBillingCommands(program: Command): void {
  operatorCommand(program, 'billing', 'say who invoices the orders that close from now on')
    .addArgument(new Argument('[mode]').choices(Object.keys(MEANINGS)))
    .action(async (mode: Billing | undefined, flags: OperatorFlags) => {
      const result = await asOperator(flags, (call) =>
        mode ? call(setBilling, { mode }) : call(getBilling, {}),
      );
      print(flags, result, [MEANINGS[result.mode]]);
    });

  const invoice = program.command('invoice').description("the ERP's invoices and notes");
  operatorCommand(invoice, 'pdf <number> <file>', "attach a document's fiscal PDF")
    .addOption(
      new Option('--type <type>', 'what it is')
        .choices(['invoice', 'creditNote', 'debitNote'])
        .default('invoice'),
    )
    .action(async (number: string, path: string, flags: OperatorFlags & { type: InvoiceType }) => {
      const file = await readGivenFile(path);
      await asOperator(flags, (call) => call(sendFiscalPdf, { type: flags.type, number }, file));
      print(flags, {}, [`The pharmacy now downloads this file as ${number}.`]);
    });
}
