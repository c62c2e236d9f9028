import type { Command } from 'commander';
import {
  mergeProducts,
  removeProductCode,
  searchDuplicates,
  setRetirement,
  showProduct,
} from '../../src/core/contract/operator/products';
import { formatMoney } from '../../src/core/rules/format';
import { surePairsOf } from '../../src/core/rules/surePairs';
import { fullName } from '../catalogue/toProductRow';
import { FIRST_PAGE, print } from './common';
import { asOperator, operatorCommand, type OperatorCall, type OperatorFlags } from './operator';

type Flags = OperatorFlags & { reason?: string };

const REASON = ['--reason <text>', 'for the audit trail'] as const;

export function addProductCommands(program: Command): void {
  const product = program
    .command('product')
    .description('retire a product, merge duplicates, correct codes');

  operatorCommand(product, 'show <code>', "show a product's price, codes and offers").action(show);

  operatorCommand(product, 'retire <code>', 'stop selling a discontinued product')
    .option('--successor <code>', 'the product to name to whoever orders it')
    .option(...REASON)
    .action((code: string, flags: Flags) => retire(code, true, flags));

  operatorCommand(product, 'restore <code>', 'sell a retired product again')
    .option(...REASON)
    .action((code: string, flags: Flags) => retire(code, false, flags));

  operatorCommand(
    product,
    'remove-code <code> <scheme> <removed>',
    'take a code (gtin, own, alfabeta…) from a product',
  )
    .option(...REASON)
    .action(async (code: string, scheme: string, removed: string, flags: Flags) => {
      const result = await asOperator(flags, (call) =>
        call(removeProductCode, { code, scheme, removed, reason: flags.reason }),
      );
      print(flags, result, [
        result.wasHeld ? `Removed ${removed}.` : `The product has no ${scheme} code ${removed}.`,
      ]);
    });

  operatorCommand(
    product,
    'merge <duplicate> <kept>',
    "give a duplicate's codes and history to the kept product",
  )
    .option(...REASON)
    .action(async (duplicate: string, kept: string, flags: Flags) => {
      const result = await asOperator(flags, (call) =>
        call(mergeProducts, { pairs: [{ duplicate, kept }], reason: flags.reason }),
      );
      print(flags, result, [result.merged > 0 ? 'Merged.' : 'They are already one product.']);
    });

  operatorCommand(product, 'duplicates', 'list products that share an Alfabeta number or a barcode')
    .option('--merge', 'first merge every pair that is sure')
    .option(...REASON)
    .action(listDuplicates);
}

async function show(code: string, flags: Flags): Promise<void> {
  const product = await asOperator(flags, (call) => call(showProduct, { code }));
  const { idProduct, price, codes, offers, isRetired, successor } = product;
  print(flags, product, [
    `${idProduct}  ${fullName(product)}  ${price === null ? 'no price' : formatMoney(price)}`,
    ...codes.map((one) => `  ${one.scheme} ${one.code}${one.isAlias ? ' (alias)' : ''}`),
    ...offers.map((offer) => `Offer for ${offer}`),
    ...(isRetired
      ? [successor ? `Retired. Its successor is ${successor.productName}.` : 'Retired.']
      : []),
  ]);
}

async function retire(
  code: string,
  isRetired: boolean,
  flags: Flags & { successor?: string },
): Promise<void> {
  const { successor, reason } = flags;
  const product = await asOperator(flags, (call) =>
    call(setRetirement, { code, isRetired, successor, reason }),
  );
  print(flags, product, [`${fullName(product)} is ${isRetired ? 'retired' : 'not retired'}.`]);
}

async function listDuplicates(flags: Flags & { merge?: boolean }): Promise<void> {
  const list = await asOperator(flags, async (call) => {
    if (flags.merge) await mergeSurePairs(call, flags.reason);
    return call(searchDuplicates, FIRST_PAGE);
  });
  const lines = list.rowList.map(
    ({ duplicate, kept, scheme, code, isSure }) =>
      `${duplicate.idProduct} ${duplicate.productName}  into  ${kept.idProduct} ${kept.productName}  ${scheme} ${code}${isSure ? '  sure' : ''}`,
  );
  print(flags, list, [...lines, `Possible duplicates: ${list.totalRows}.`]);
}

async function mergeSurePairs(call: OperatorCall, reason?: string): Promise<void> {
  for (;;) {
    const pairs = surePairsOf((await call(searchDuplicates, FIRST_PAGE)).rowList);
    if (pairs.length === 0) return;
    console.error(`Merged: ${(await call(mergeProducts, { pairs, reason })).merged}.`);
  }
}
