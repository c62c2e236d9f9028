import type { Cart } from '../../src/core/contract/cart';
import type { PageSetting } from '../../src/core/contract/fields';
import type { Product } from '../../src/core/contract/product';
import { toPesos } from '../../src/core/rules/money';
import { pageOf } from '../../src/core/rules/paging';
import { priceLine, totalsOf } from '../../src/core/rules/price';
import { nextCutoffs } from '../accounts/cutoffs';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { digest } from '../platform/secrets';
import { isSoldOut, lockContents, readContents, type Contents } from './contents';

/** Changes whenever what the buyer would order, or pay for it, does. */
export function versionOfLines(lines: readonly Product[]): string {
  const agreed = lines.map((line) => [
    line.id,
    line.cartUnits,
    line.isReminder || [priceLine(line, line.cartUnits).unitPrice, line.tax, line.shortage?.units],
  ]);
  return digest(JSON.stringify(agreed)).slice(0, 22);
}

/** The same lines, entered again after an order, are another version. */
export function cartVersionOf({ lines, lastOrder }: Contents): string {
  return `${lastOrder?.id ?? 0}.${versionOfLines(lines)}`;
}

export async function toCart(
  db: Db,
  { pharmacy, now }: Viewer,
  contents: Contents,
  page?: PageSetting,
): Promise<Cart> {
  const { lines, lastOrder } = contents;
  const toOrder = lines.filter((line) => !line.isReminder);
  const reminders = lines.filter((line) => line.isReminder);
  const totals = totalsOf(toOrder);
  const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now);
  return {
    productList: {
      rowList: page ? pageOf(toOrder, page.PageIndex, page.PageSize) : toOrder,
      totalRows: toOrder.length,
    },
    reminders,
    remainderItemsTotal: reminders.length,
    shoppingCartSummary: {
      discount: pharmacy.discountPercentage,
      totalDiscount: toPesos(totals.totalDiscount),
      totalUnits: totals.totalUnits,
      totalProducts: totals.totalProducts,
      subtotal: toPesos(totals.subtotal),
      totalTax: toPesos(totals.totalTax),
      total: toPesos(totals.total),
      timeClose: cutoff?.at.toISOString() ?? null,
    },
    version: cartVersionOf(contents),
    lastOrder: lastOrder && {
      orderNumber: String(lastOrder.id),
      createdAt: new Date(lastOrder.at).toISOString(),
    },
  };
}

/** A line that has run out becomes a reminder as it is read, unless the reader may write nothing. */
export async function readCart(
  db: Db,
  viewer: Viewer,
  { page, isReadOnly }: { page?: PageSetting; isReadOnly: boolean },
): Promise<Cart> {
  const contents = await readContents(db, viewer);
  if (isReadOnly || !contents.lines.some(isSoldOut)) return toCart(db, viewer, contents, page);
  return toCart(db, viewer, await db.transaction((tx) => lockContents(tx, viewer)), page);
}
