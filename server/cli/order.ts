import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import type { InputOf } from '../../src/core/contract/endpoint';
import {
  cancelAsStaff,
  changeAsStaff,
  closeAsUnsent,
  getOrderChanges,
  listOrders,
  ORDER_FILTERS,
  setOrderChanges,
  showOrder,
  type OrderSummary,
  type StaffOrder,
} from '../../src/core/contract/operator/orders';
import { placeForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { formatCutoff, formatMoney } from '../../src/core/rules/format';
import { joinColumns, print } from './common';
import { asOperator, operatorCommand, type OperatorCall, type OperatorFlags } from './operator';

type OrderFilter = (typeof ORDER_FILTERS)[number];
type Line = InputOf<typeof changeAsStaff>['lines'][number];
type ReasonFlags = OperatorFlags & { reason: string };

const REASON_OPTION = ['--reason <text>', 'shown to the pharmacy'] as const;

export function addOrderCommands(program: Command): void {
  const order = program.command('order').description("see and change pharmacies' orders");

  operatorCommand(order, 'list', 'list the open orders')
    .addOption(
      new Option(
        '--status <status>',
        "those in another status; uninvoiced ones await the ERP's invoice",
      ).choices(ORDER_FILTERS),
    )
    .option('--kunnr <number>', "only this customer's")
    .action(printList);

  operatorCommand(order, 'show <number>', "print an order's lines and changes").action(
    (orderNumber: string, flags: OperatorFlags) =>
      printOrder(flags, (call) => call(showOrder, { orderNumber })),
  );

  operatorCommand(order, 'place <kunnr>', 'order for a customer, at its prices and limits')
    .requiredOption('--line <code,units>', 'a product and its quantity (repeatable)', collectLine)
    .option('--pick-up', 'the pharmacy picks it up')
    .option('--note <text>', 'words for the warehouse')
    .option(
      '--reference <text>',
      'your own name for it: repeating the command then gives the same order',
    )
    .action(place);
  operatorCommand(order, 'change <number>', 'lower lines, until the order is dispatched')
    .requiredOption('--line <code,units>', "a product's new quantity (repeatable)", collectLine)
    .requiredOption(...REASON_OPTION)
    .action((orderNumber: string, flags: ReasonFlags & { line: Line[] }) =>
      printOrder(flags, (call) =>
        call(changeAsStaff, { orderNumber, lines: flags.line, reason: flags.reason }),
      ),
    );

  operatorCommand(order, 'cancel <number>', 'cancel an order, until it is dispatched')
    .requiredOption(...REASON_OPTION)
    .action((orderNumber: string, flags: ReasonFlags) =>
      printOrder(flags, (call) => call(cancelAsStaff, { orderNumber, reason: flags.reason })),
    );

  operatorCommand(
    order,
    'close <number>',
    'end what the ERP has not invoiced, as never sent',
  ).action((orderNumber: string, flags: OperatorFlags) =>
    printOrder(flags, (call) => call(closeAsUnsent, { orderNumber })),
  );

  operatorCommand(order, 'changes', 'say whether pharmacies may change and cancel open orders')
    .addArgument(new Argument('[setting]').choices(['on', 'off']))
    .action(async (setting: string | undefined, flags: OperatorFlags) => {
      const result = await asOperator(flags, (call) =>
        setting ? call(setOrderChanges, { allowed: setting === 'on' }) : call(getOrderChanges, {}),
      );
      print(flags, result, [
        `Pharmacies ${result.allowed ? 'may' : 'may not'} change and cancel their open orders.`,
      ]);
    });
}

export function collectLine(text: string, earlier: Line[] = []): Line[] {
  const [, code, units] = /^(.+)[,=]\s*(\d+)$/.exec(text) ?? [];
  if (!code) throw new InvalidArgumentError('Write it like 7795312020763,4.');
  return [...earlier, { code: code.trim(), quantity: Number(units) }];
}

function place(
  kunnr: string,
  flags: OperatorFlags & { line: Line[]; pickUp?: boolean; note?: string; reference?: string },
): Promise<void> {
  const { line: lines, pickUp: pickUpInStore, note, reference } = flags;
  return printOrder(flags, async (call) => {
    const { orderNumber } = await call(placeForCustomer, {
      kunnr,
      lines,
      pickUpInStore,
      note,
      reference,
    });
    return call(showOrder, { orderNumber });
  });
}

async function printList(
  flags: OperatorFlags & { status?: OrderFilter; kunnr?: string },
): Promise<void> {
  const { status, kunnr } = flags;
  const rowList: OrderSummary[] = [];
  await asOperator(flags, async (call) => {
    for (;;) {
      const page = await call(listOrders, { status, kunnr, after: rowList.at(-1)?.orderNumber });
      rowList.push(...page.rowList);
      if (page.rowList.length >= page.totalRows) return;
    }
  });
  print(
    flags,
    { rowList, totalRows: rowList.length },
    rowList.length > 0 ? rowList.map(summarise) : ['No orders.'],
  );
}

function summarise({
  orderNumber,
  kunnr,
  status,
  isHeld,
  awaitsInvoice,
  invoiceNumbers,
  total,
}: OrderSummary): string {
  const remarks = [
    ...invoiceNumbers,
    isHeld && 'held back',
    awaitsInvoice && 'awaits an invoice',
  ].filter(Boolean);
  return [orderNumber, kunnr, status.padEnd(9), formatMoney(total), ...remarks].join('  ');
}

async function printOrder(
  flags: OperatorFlags,
  work: (call: OperatorCall) => Promise<StaffOrder>,
): Promise<void> {
  const order = await asOperator(flags, work);
  print(flags, order, [
    summarise(order),
    ...(order.note ? [`Note: ${JSON.stringify(order.note)}`] : []),
    ...order.lines.map(
      ({ barcode, idProduct, productName, ordered, confirmed, unsent, valeNumber }) =>
        joinColumns([
          `  ${barcode ?? idProduct}`,
          productName,
          `${confirmed} of ${ordered}`,
          unsent && `${unsent} not sent`,
          valeNumber && `vale ${valeNumber}`,
        ]),
    ),
    ...order.revisions.map(
      ({ madeAt, change, actor, reason }) =>
        `${formatCutoff(madeAt)}  ${change} by ${actor.kind} ${actor.name}${reason ? `: ${reason}` : ''}`,
    ),
  ]);
}
