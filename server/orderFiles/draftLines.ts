/** What a stored line asks for, and which lines ask for the same product. */
import { digest } from '../platform/secrets';
import type { DraftLine } from './tables';

export function isRemoved(line: DraftLine): boolean {
  return !!line.isRemoved || !!line.isAbsorbed || line.typed === 0;
}

/** It is 0 for a removed line, and undefined while the quantity is not known. */
export function wantedBy(line: DraftLine): number | undefined {
  return isRemoved(line) ? 0 : (line.typed ?? line.quantity);
}

export function productIdOf({ productIds, isUnconfirmed }: DraftLine): number | undefined {
  return productIds.length === 1 && !isUnconfirmed ? productIds[0] : undefined;
}

/** The lines that have both a product and a quantity, by product. */
export function groupByProduct(lines: readonly DraftLine[]): Map<number, DraftLine[]> {
  const groups = new Map<number, DraftLine[]>();
  for (const line of lines) {
    const id = productIdOf(line);
    if (id && wantedBy(line) && !groups.get(id)?.push(line)) groups.set(id, [line]);
  }
  return groups;
}

/** A line by name, and a list with no quantity at all, are known by their text. */
export function digestOf(all: readonly DraftLine[]): string {
  const lines = all.filter((line) => !line.isSkipped);
  const wanted = lines.flatMap(({ code, quantity, fault, named, text }) => {
    if (named) return text;
    return fault ? [] : `${code} ${quantity}`;
  });
  return digest((wanted.length > 0 ? wanted : lines.map((line) => line.text)).sort().join());
}
