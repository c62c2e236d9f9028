import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  approveReturn,
  listAllReturns,
  rejectReturn,
  setReturnPolicy,
  showReturn,
  type ReturnPolicy,
} from '../../src/core/contract/operator/returns';
import type { PastReturn, ReturnDetail } from '../../src/core/contract/returns';
import { dayOf, formatMoney } from '../../src/core/rules/format';
import { awaitsCreditNote, STATUS_NAMES, type ReturnStatus } from '../../src/core/rules/returns';
import { FIRST_PAGE, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

type Approved = { position: number; units: number };

export function addReturnsCommand(program: Command): void {
  const returns = program
    .command('returns')
    .description('decide returns, and set what is taken back');

  operatorCommand(returns, 'list', 'list requests, newest first')
    .addOption(new Option('--status <name>').choices(Object.keys(STATUS_NAMES)).default('pending'))
    .action(async (flags: OperatorFlags & { status: ReturnStatus }) => {
      const input = { status: flags.status, ...FIRST_PAGE };
      const list = await asOperator(flags, (call) => call(listAllReturns, input));
      const count = `${list.rowList.length} of ${list.totalRows} ${flags.status} returns.`;
      print(flags, list, [...list.rowList.map(summarise), count]);
    });

  operatorCommand(returns, 'show <number>', 'show a request and its lines').action(
    async (orderNumber: string, flags: OperatorFlags) =>
      show(flags, await asOperator(flags, (call) => call(showReturn, { orderNumber }))),
  );

  operatorCommand(returns, 'approve <number>', 'approve a request, and post its credit note')
    .option('--line <line=units>', 'approve fewer units of a line (repeatable)', collectLine)
    .option('--note <text>', 'shown to the pharmacy; needed if not all is approved')
    .action(
      async (orderNumber: string, flags: OperatorFlags & { line?: Approved[]; note?: string }) => {
        const input = { orderNumber, lines: flags.line, note: flags.note };
        show(flags, await asOperator(flags, (call) => call(approveReturn, input)));
      },
    );

  operatorCommand(returns, 'reject <number>', 'reject a request')
    .requiredOption('--note <text>', 'why, shown to the pharmacy')
    .action(async (orderNumber: string, flags: OperatorFlags & { note: string }) => {
      const input = { orderNumber, note: flags.note };
      show(flags, await asOperator(flags, (call) => call(rejectReturn, input)));
    });

  addPolicyCommand(returns);
}

function addPolicyCommand(returns: Command): void {
  operatorCommand(returns, 'policy', 'show or change what may be returned')
    .option('--commodities-days <n>', 'days from the invoice, for ordinary goods', readDays)
    .option('--expired-days <n>', 'the same, for expired goods', readDays)
    .option('--missing-days <n>', 'the same, to claim missing goods', readDays)
    .option('--leftovers-days <n>', 'the same, to report leftovers', readDays)
    .option('--days-before-expiry <n>', 'how early a box counts as expired', readDays)
    .option('--days-after-expiry <n>', 'how long after its expiry it is taken', readDays)
    .option('--cold-chain', 'take cold-chain goods back')
    .option('--no-cold-chain', 'refuse them')
    .action(async (flags: OperatorFlags & Partial<ReturnPolicy>) => {
      const changes = setReturnPolicy.request.safeParse(flags).data ?? {};
      const policy = await asOperator(flags, (call) => call(setReturnPolicy, changes));
      print(
        flags,
        policy,
        Object.entries(policy).map(([name, value]) => `${name}: ${value}`),
      );
    });
}

function readDays(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 3650) return Number(typed);
  throw new InvalidArgumentError('Give a whole number of days, from 0 to 3650.');
}

function collectLine(typed: string, earlier: Approved[] = []): Approved[] {
  const [, position, units] = /^([1-9]\d{0,3})=(\d{1,4})$/.exec(typed) ?? [];
  if (!position) throw new InvalidArgumentError('Write 2=5 to approve five units of line 2.');
  return [...earlier, { position: Number(position), units: Number(units) }];
}

function summarise(request: PastReturn): string {
  const { orderNumber, createdAt, kunnr, type, status, totalUnits, credit, expectedCredit } =
    request;
  const amount = formatMoney(credit ?? expectedCredit);
  const kind = request.recallNumber ? `recall ${request.recallNumber}` : type;
  return [orderNumber, dayOf(createdAt), kunnr, kind, status, `${totalUnits} units`, amount].join(
    '  ',
  );
}

function show(flags: OperatorFlags, request: ReturnDetail): void {
  const lines = request.lines.map((line) =>
    [
      `  ${line.position}. ${line.productDescription}: ${line.quantity} units`,
      line.reason,
      line.invoiceNumber && `invoice ${line.invoiceNumber}`,
      line.awaitsInvoice && 'not yet invoiced',
      line.lot && `lot ${line.lot}`,
      line.expiry && `expires ${line.expiry}`,
      line.approved !== null && `${line.approved} approved`,
    ]
      .filter(Boolean)
      .join(', '),
  );
  const creditNote = request.creditNoteNumber ? [`Credit note ${request.creditNoteNumber}.`] : [];
  const awaited = awaitsCreditNote(request) ? ['Its credit note is to come from the ERP.'] : [];
  print(flags, request, [summarise(request), ...lines, ...creditNote, ...awaited]);
}
