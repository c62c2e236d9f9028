import type { Cart } from '../../src/core/contract/cart';
import type { PageSetting } from '../../src/core/contract/fields';
import type { Product } from '../../src/core/contract/product';
import { toPesos } from '../../src/core/rules/money';
import { pageOf } from '../../src/core/rules/paging';
import { priceLine, totalsOf } from '../../src/core/rules/price';
import { fitQuantity } from '../../src/core/rules/quantity';
import { nextCutoffs } from '../accounts/cutoffs';
import { cartRows, type Viewer } from '../catalogue/productRows';
import type { Db } from '../platform/database/Database';
import { digest } from '../platform/secrets';

/** Every line, newest first, reminders among them. */
export async function readLines(db: Db, viewer: Viewer): Promise<Product[]> {
  const rows = await cartRows(db, viewer);
  // Limits can change under a line. The buyer sees what would be ordered, not what once fitted.
  return rows.map((row) => ({
    ...row,
    cartUnits: fitQuantity(row.cartUnits, row).quantity || row.cartUnits,
  }));
}

/** Changes whenever what the buyer would order, or pay for it, does. */
export function versionOf(lines: readonly Product[]): string {
  const terms = lines.map((line) => [
    line.id,
    line.cartUnits,
    line.isReminder || [priceLine(line, line.cartUnits).unitPrice, line.tax],
  ]);
  return digest(JSON.stringify(terms)).slice(0, 22);
}

export async function toCart(
  db: Db,
  { pharmacy, now }: Viewer,
  lines: readonly Product[],
  page?: PageSetting,
): Promise<Cart> {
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
    version: versionOf(lines),
  };
}

export async function readCart(db: Db, viewer: Viewer, page?: PageSetting): Promise<Cart> {
  return toCart(db, viewer, await readLines(db, viewer), page);
}
