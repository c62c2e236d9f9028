import { InvalidArgumentError, Option, type Command } from 'commander';
import { setInvoiceTerms } from '../../src/core/contract/operator/billing';
import {
  listDeliveries,
  moveDelivery,
  type Lot,
  type OperatorDelivery,
} from '../../src/core/contract/operator/deliveries';
import { DELIVERY_STATUSES, type DeliveryStatus } from '../../src/core/rules/deliveries';
import { formatCutoff, formatMoney } from '../../src/core/rules/format';
import { SetupError } from '../platform/SetupError';
import { parseDay } from '../platform/time';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorCall, type OperatorFlags } from './operator';
import { collectLine } from './order';

interface MoveFlags extends OperatorFlags {
  all?: boolean;
  lot?: Lot[];
  sent?: { code: string; quantity: number }[];
}

export function addDeliveryCommands(program: Command): void {
  const delivery = program.command('delivery').description('follow and move deliveries');
  operatorCommand(delivery, 'list', 'list the deliveries that are under way')
    .addOption(new Option('--status <status>', 'only those in a status').choices(DELIVERY_STATUSES))
    .action(async (flags: OperatorFlags & { status?: DeliveryStatus }) =>
      show(flags, await asOperator(flags, (call) => findAll(call, flags.status))),
    );
  operatorCommand(delivery, 'dispatch [numbers...]', 'mark as on the way, or ready to pick up')
    .option('--all', 'every delivery that is being prepared')
    .option(
      '--lot <code,lot,expiry,units>',
      "a product's lot and its expiry day, with units if it has several (repeatable)",
      collectLot,
    )
    .option(
      '--sent <code,units>',
      'the units really sent of a product that is short (repeatable)',
      collectLine,
    )
    .action((numbers: string[], flags: MoveFlags) => move(numbers, 'dispatched', flags));
  operatorCommand(delivery, 'deliver [numbers...]', 'mark as received by the pharmacy')
    .option('--all', 'every delivery that was dispatched')
    .action((numbers: string[], flags: MoveFlags) => move(numbers, 'delivered', flags));
  operatorCommand(
    delivery,
    'terms <days>',
    'set the days from a new invoice to its due date',
  ).action(setDays);
}

function collectLot(text: string, earlier: Lot[] = []): Lot[] {
  const [code, lot, expiry, count, extra] = text.split(',').map((part) => part.trim());
  const expiresOn = expiry ? parseDay(expiry) : undefined;
  const units = count === undefined ? undefined : Number(/^[1-9]\d*$/.exec(count)?.[0]);
  if (code && lot && (!expiry || expiresOn) && !Number.isNaN(units) && extra === undefined)
    return [...earlier, { code, lot, expiresOn, units }];
  throw new InvalidArgumentError('Write it like 7795312020763,L2301,2027-06-30.');
}

async function findAll(call: OperatorCall, status?: DeliveryStatus): Promise<OperatorDelivery[]> {
  const found: OperatorDelivery[] = [];
  for (;;) {
    const { rowList, totalRows } = await call(listDeliveries, {
      status,
      after: found.at(-1)?.deliveryNumber,
    });
    found.push(...rowList);
    if (rowList.length >= totalRows) return found;
  }
}

async function move(numbers: string[], status: DeliveryStatus, flags: MoveFlags): Promise<void> {
  if (!!flags.all === numbers.length > 0) throw new SetupError('Give delivery numbers, or --all.');
  if (flags.lot && numbers.length !== 1) throw new SetupError('--lot needs one delivery number.');
  if (flags.sent && numbers.length !== 1) throw new SetupError('--sent needs one delivery number.');
  const lines = flags.sent?.map(({ code, quantity }) => ({ code, units: quantity }));
  const moved = await asOperator(flags, async (call) => {
    const waiting = flags.all
      ? await findAll(call, status === 'dispatched' ? 'preparing' : 'dispatched')
      : [];
    const done: OperatorDelivery[] = [];
    for (const deliveryNumber of [...numbers, ...waiting.map((one) => one.deliveryNumber)]) {
      const input = { deliveryNumber, status, lines, lots: flags.lot };
      done.push(
        await call(moveDelivery, input).catch((error: Error) => {
          const earlier = done.map((one) => one.deliveryNumber).join(', ');
          if (earlier) error.message += ` Those before it are ${status}: ${earlier}.`;
          throw error;
        }),
      );
    }
    return done;
  });
  show(flags, moved);
}

async function setDays(days: string, flags: OperatorFlags): Promise<void> {
  if (!/^\d+$/.test(days) || Number(days) > 365)
    throw new SetupError('Give the days as a number from 0 to 365.');
  const result = await asOperator(flags, (call) =>
    call(setInvoiceTerms, { paymentDays: Number(days) }),
  );
  print(flags, result, [`New invoices fall due in ${result.paymentDays} days.`]);
}

function show(flags: OperatorFlags, rowList: OperatorDelivery[]): void {
  const lines = rowList.map(({ deliveryNumber, kunnr, cutoffAt, status, total }) =>
    [deliveryNumber, kunnr, formatCutoff(cutoffAt), status.padEnd(10), formatMoney(total)].join(
      '  ',
    ),
  );
  print(
    flags,
    { rowList, totalRows: rowList.length },
    lines.length > 0 ? lines : ['No deliveries.'],
  );
}
