/** What a row does to its product's codes. */
import { only } from '../../platform/database/sql';
import { groupBy } from '../../platform/sums';
import type { Code } from './readCodes';
import type { ProductDraft } from './readProducts';

/** A code of a scheme that the row lacks stays, and a replaced barcode still finds the product. */
export function codesAfter(held: readonly Code[], { codes, aliases }: ProductDraft): Code[] {
  const main = [...codes].flatMap(([scheme, list]) => list.map((code) => ({ scheme, code })));
  const kept = held.flatMap((one) => {
    if (one.isAlias || !codes.has(one.scheme)) return one;
    return one.scheme === 'gtin' ? { ...one, isAlias: true } : [];
  });
  const byName = groupBy<Code, string>([...main, ...kept, ...aliases], nameOf);
  return [...byName.values()].map(only);
}

/** All of the product's codes, if they change. */
export function changedCodes(held: readonly Code[], draft: ProductDraft): Code[] | undefined {
  const codes = codesAfter(held, draft);
  const spell = (list: readonly Code[]): string =>
    list
      .map((one) => `${nameOf(one)}:${!!one.isAlias}`)
      .sort()
      .join();
  return spell(codes) === spell(held) ? undefined : codes;
}

function nameOf({ scheme, code }: Code): string {
  return `${scheme}:${code}`;
}
