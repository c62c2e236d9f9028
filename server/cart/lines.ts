/** What may be a line of a cart, and how lines are stored. */
import { and, eq, sql } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import type { Product } from '../../src/core/contract/product';
import { formatInteger } from '../../src/core/rules/format';
import { fitQuantity } from '../../src/core/rules/quantity';
import type { Pharmacy } from '../accounts/caller';
import type { StockedProduct } from '../catalogue/toProductRow';
import type { Db } from '../platform/database/Database';
import { idList, insertMany } from '../platform/database/sql';
import { invalid, type Refusal } from '../platform/Refusal';
import { cartLines } from './tables';

/** The whole cart travels as one page. */
export const MAX_CART_LINES = MAX_PAGE_SIZE;

export function whyNotSold(product: Product, pharmacy: Pharmacy): Refusal | undefined {
  const { productName, retirement } = product;
  if (retirement) return invalid(`${productName}: ${retirement}`, 'not_for_sale');
  if (product.noComercializa) return invalid(`${productName} no se comercializa.`, 'not_for_sale');
  if (product.isTraceable && !pharmacy.gln) {
    return invalid(`${productName} es trazable y tu farmacia no tiene GLN.`, 'gln_required');
  }
  return undefined;
}

/** The line that the quantity rules make of a wanted quantity. */
export function withQuantity(
  product: StockedProduct,
  wanted: number,
  asReminder = false,
): StockedProduct {
  const cartUnits = fitQuantity(wanted, product).quantity;
  return { ...product, cartUnits, isReminder: cartUnits > 0 && (asReminder || product.noStock) };
}

/** Stores lines, and removes those with no units. The pharmacy must be locked. */
export async function writeLines(tx: Db, kunnr: string, lines: readonly Product[]): Promise<void> {
  const gone = lines.filter((line) => line.cartUnits === 0).map((line) => Number(line.id));
  if (gone.length > 0) {
    const isGone = sql`${cartLines.productId} = any(${idList(gone)})`;
    await tx.delete(cartLines).where(and(eq(cartLines.kunnr, kunnr), isGone));
  }
  await insertMany(
    tx,
    cartLines,
    lines
      .filter((line) => line.cartUnits > 0)
      .map(({ id, cartUnits, isReminder }) => ({
        kunnr,
        productId: Number(id),
        quantity: cartUnits,
        isReminder,
      })),
    sql`on conflict (kunnr, product_id)
        do update set quantity = excluded.quantity, is_reminder = excluded.is_reminder,
          counted = null`,
  );
}

export function cartIsFull(): Refusal {
  return invalid(
    `El carrito admite hasta ${formatInteger(MAX_CART_LINES)} productos.`,
    'cart_full',
  );
}
