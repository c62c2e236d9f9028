import type { Command } from 'commander';
import {
  acceptPrices,
  discardPrices,
  searchHeldPrices,
  setPriceLimits,
  showPriceGuard,
  undoPriceImport,
} from '../../src/core/contract/operator/prices';
import { formatMoney } from '../../src/core/rules/format';
import { SetupError } from '../platform/SetupError';
import { FIRST_PAGE, print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

type DecisionFlags = OperatorFlags & { all?: boolean; reason?: string };

export function addPriceCommands(program: Command): void {
  const prices = program
    .command('prices')
    .description('decide on held prices, or undo a price list');

  operatorCommand(prices, 'held', 'list the prices that passed the limits').action(listHeld);

  for (const [name, endpoint, description, done] of [
    ['accept', acceptPrices, 'put held prices on sale', 'accepted'],
    ['discard', discardPrices, 'drop held prices', 'discarded'],
  ] as const) {
    operatorCommand(prices, `${name} [codes...]`, description)
      .option('--all', 'every held price')
      .option('--reason <text>', 'for the audit trail')
      .action(async (codes: string[], flags: DecisionFlags) => {
        if (codes.length > 0 === !!flags.all)
          throw new SetupError("Give the products' codes, or --all.");
        const input = { codes: flags.all ? undefined : codes, reason: flags.reason };
        const result = await asOperator(flags, (call) => call(endpoint, input));
        print(flags, result, [`Held prices ${done}: ${result.count}.`]);
      });
  }

  operatorCommand(prices, 'limits', 'show or set the changes past which a price is held')
    .option('--fall <percent>', 'the largest fall that goes on sale by itself', Number)
    .option('--rise <percent>', 'the largest rise', Number)
    .action(showOrSetLimits);

  operatorCommand(prices, 'undo', 'put back the prices that the last list replaced')
    .option('--reason <text>', 'for the audit trail')
    .action(undo);
}

async function listHeld(flags: OperatorFlags): Promise<void> {
  const list = await asOperator(flags, (call) => call(searchHeldPrices, FIRST_PAGE));
  const lines = list.rowList.map(
    ({ idProduct, productName, lastPrice, price, day }) =>
      `${idProduct}  ${productName}  ${formatMoney(lastPrice)} to ${formatMoney(price)}  ${day}`,
  );
  print(flags, list, [...lines, `Held prices: ${list.totalRows}.`]);
}

async function showOrSetLimits(
  flags: OperatorFlags & { fall?: number; rise?: number },
): Promise<void> {
  const { fall: fallPercent, rise: risePercent } = flags;
  const limits = await asOperator(flags, async (call) =>
    (fallPercent ?? risePercent) === undefined
      ? (await call(showPriceGuard, {})).limits
      : call(setPriceLimits, { fallPercent, risePercent }),
  );
  print(flags, limits, [
    `A fall of over ${limits.fallPercent}%, or a rise of over ${limits.risePercent}%, is held.`,
  ]);
}

async function undo(flags: DecisionFlags): Promise<void> {
  const result = await asOperator(flags, (call) => call(undoPriceImport, { reason: flags.reason }));
  const outcome = `Prices put back: ${result.restored}. Left, as they changed since: ${result.kept}.`;
  print(flags, result, [result.repeated ? 'The last price import was already undone.' : outcome]);
}
