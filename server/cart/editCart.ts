import { and, eq, sql } from 'drizzle-orm';
import type { Cart, EditedCart } from '../../src/core/contract/cart';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import type { Product } from '../../src/core/contract/product';
import { formatInteger } from '../../src/core/rules/format';
import { fitQuantity } from '../../src/core/rules/quantity';
import { lockPharmacy } from '../accounts/pharmacies';
import { findProductId } from '../catalogue/findProduct';
import { productRows, type Viewer } from '../catalogue/productRows';
import type { Db } from '../platform/database/Database';
import { idList, insertMany, only } from '../platform/database/sql';
import type { Pharmacy } from '../platform/http/route';
import { invalid, type Refusal } from '../platform/Refusal';
import { readCart, readLines, toCart, versionOf } from './readCart';
import { cartLines } from './tables';

/** The whole cart travels as one page. */
export const MAX_CART_LINES = MAX_PAGE_SIZE;

export interface LineEdit {
  /** A product id or a barcode. */
  code: string;
  quantity: number;
  increment?: boolean;
  since?: string;
}

export function editLine(db: Db, viewer: Viewer, edit: LineEdit): Promise<EditedCart> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, viewer.pharmacy.kunnr);
    const before = await readLines(tx, viewer);
    const id = await findProductId(tx, edit.code);
    const inCart = before.find((line) => line.id === String(id));
    const product = inCart ?? only(await productRows(tx, viewer, [id]));
    const wanted = edit.quantity + (edit.increment ? product.cartUnits : 0);
    const refusal = wanted > 0 && whyNotSold(product, viewer.pharmacy);
    if (refusal) throw refusal;
    const edited = withQuantity(product, wanted);
    const after = (
      inCart ? before.map((line) => (line === inCart ? edited : line)) : [edited, ...before]
    ).filter((line) => line.cartUnits > 0);
    if (after.length > MAX_CART_LINES) throw cartIsFull();
    await writeLines(tx, viewer.pharmacy.kunnr, [edited]);
    const cart = await toCart(tx, viewer, after);
    const onlyEdited = edit.since === versionOf(before);
    return {
      ...(onlyEdited ? withoutLists(cart) : cart),
      ...termsOf(edited),
      edited,
      wanted,
      onlyEdited,
    };
  });
}

export function clearCart(db: Db, viewer: Viewer): Promise<Cart> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, viewer.pharmacy.kunnr);
    await tx.delete(cartLines).where(eq(cartLines.kunnr, viewer.pharmacy.kunnr));
    return readCart(tx, viewer);
  });
}

export function whyNotSold(product: Product, pharmacy: Pharmacy): Refusal | undefined {
  const { productName } = product;
  if (product.noComercializa) return invalid(`${productName} no se comercializa.`, 'not_for_sale');
  if (product.isTraceable && !pharmacy.gln) {
    return invalid(`${productName} es trazable y tu farmacia no tiene GLN.`, 'gln_required');
  }
  return undefined;
}

/** The line that the quantity rules make of a wanted quantity. */
export function withQuantity(product: Product, wanted: number): Product {
  const cartUnits = fitQuantity(wanted, product).quantity;
  return { ...product, cartUnits, isReminder: cartUnits > 0 && product.noStock };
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
        do update set quantity = excluded.quantity, is_reminder = excluded.is_reminder`,
  );
}

export function cartIsFull(): Refusal {
  return invalid(
    `El carrito admite hasta ${formatInteger(MAX_CART_LINES)} productos.`,
    'cart_full',
  );
}

function withoutLists(cart: Cart): Cart {
  return { ...cart, productList: { ...cart.productList, rowList: [] }, reminders: [] };
}

function termsOf(line: Product): Omit<EditedCart, keyof Cart | 'edited' | 'wanted' | 'onlyEdited'> {
  const { minOrder, maxSales, offerMinimum, isOffer, isReminder, noStock } = line;
  return {
    minOrder,
    maxSales,
    offerMinimum,
    isOffer,
    orderReminder: isReminder,
    StockStatus: !noStock,
  };
}
