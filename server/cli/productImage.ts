import type { Command } from 'commander';
import { setProductImage } from '../../src/core/contract/operator/products';
import { SetupError } from '../platform/SetupError';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addProductImageCommand(program: Command): void {
  operatorCommand(
    program,
    'product-image <code> <files...>',
    "replace a product's pictures, given its id or barcode",
  ).action(setImages);
}

async function setImages(code: string, paths: string[], flags: OperatorFlags): Promise<void> {
  if (!setProductImage.request.safeParse({ code: '', position: paths.length }).success) {
    throw new SetupError(`A product cannot have ${paths.length} pictures.`);
  }
  const files = await Promise.all(paths.map(readGivenFile));
  await asOperator(flags, async (call) => {
    for (const [index, file] of files.entries()) {
      await call(setProductImage, { code, position: index + 1 }, file).catch((error: Error) => {
        const outcome = index > 0 ? `Its pictures are now the first ${index}.` : 'Nothing changed.';
        error.message = `${paths[index]}: ${error.message} ${outcome}`;
        throw error;
      });
    }
  });
  print(flags, { code, images: files.length }, [`Pictures of ${code}: ${files.length}.`]);
}
