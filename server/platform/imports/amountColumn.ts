import { say } from '../say';
import { amountReader, decimalMarkOf } from './amounts';
import { batchesOf } from './batchesOf';
import type { Sheet } from './Sheet';

type Reader = ReturnType<typeof amountReader>;

/** The `amountReader` of a sheet's column, made without holding other calls up. */
export async function amountColumn<Field extends string>(
  { records, labels }: Sheet<Field>,
  field: NoInfer<Field>,
  name = say(field, labels[field]),
): Promise<Reader> {
  // One cell for each decimal mark says as much as the whole column.
  const samples = new Map<string | undefined, Parameters<Reader>[0]>();
  for await (const batch of batchesOf(records)) {
    for (const { cells } of batch) samples.set(decimalMarkOf([cells[field]]), cells[field]);
  }
  return amountReader(name, [...samples.values()]);
}
