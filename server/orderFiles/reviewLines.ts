/** What each line of a draft comes to, at today's prices, limits and stock. */
import type { DraftRow } from '../../src/core/contract/orderFiles';
import { NO_PRODUCT_CODE } from '../../src/core/rules/orderFile';
import { productsById } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { groupByProduct, productIdOf, wantedBy } from './draftLines';
import { judge, judgeUnusable } from './judgeLine';
import type { OrderFile } from './tables';
import type { StockedProduct } from '../catalogue/toProductRow';

export type ReviewedRow = DraftRow & { product: StockedProduct | null };

export async function reviewLines(
  db: Db,
  viewer: Viewer,
  draft: Pick<OrderFile, 'lines' | 'rules'>,
): Promise<ReviewedRow[]> {
  const lines = draft.lines.filter((line) => !line.isSkipped);
  const ids = [...new Set(lines.flatMap((line) => line.productIds))];
  const found = await productsById(db, viewer, ids);
  const groups = groupByProduct(lines);
  const supply = { rules: draft.rules, pharmacy: viewer.pharmacy };
  return lines.map((line) => {
    const id = productIdOf(line) ?? 0;
    const product = found.get(id) ?? null;
    const candidates = product ? [] : line.productIds.flatMap((one) => found.get(one) ?? []);
    const group = wantedBy(line) ? groups.get(id) : undefined;
    return {
      line: line.line,
      fileRow: line.row ?? null,
      code: line.code ?? null,
      quantity: line.quantity ?? null,
      text: line.text,
      description: line.description ?? null,
      searchText: line.named && (line.found?.text ?? line.named.name),
      isRemembered: line.isRemembered,
      ddsCode: product?.id ?? NO_PRODUCT_CODE,
      product,
      candidates,
      wanted: wantedBy(line) ?? null,
      lineQuantity: wantedBy(line) ?? null,
      quantityOptions: wantedBy(line) === undefined ? (line.options ?? []) : [],
      isShared: (group?.length ?? 0) > 1,
      units: 0,
      supplied: 0,
      note: null,
      asks: null,
      repeats: null,
      ...(product && group
        ? judge(line, group, { ...supply, product, stock: product.stock })
        : judgeUnusable(line, candidates)),
    };
  });
}
