import type { Duplicate } from '../contract/operator/products';

/** The sure pairs of a page, as one merge takes them: each product at most once. */
export function surePairsOf(found: readonly Duplicate[]): { duplicate: string; kept: string }[] {
  const sure = found
    .filter(({ isSure }) => isSure)
    .map(({ duplicate, kept }) => ({ duplicate: duplicate.idProduct, kept: kept.idProduct }));
  return sure.filter(
    (pair) =>
      pair ===
      sure.find(({ duplicate, kept }) => duplicate === pair.duplicate || kept === pair.kept),
  );
}
