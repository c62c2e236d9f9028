/** What last week's orders lacked for want of stock, and has not been ordered again. */
import { eq, sql } from 'drizzle-orm';
import type { FilledCart } from '../../src/core/contract/addMany';
import type { MissingItem } from '../../src/core/contract/cartExtras';
import { lockPharmacy } from '../accounts/pharmacies';
import { findProductId } from '../catalogue/findProduct';
import { productsById } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { insertMany } from '../platform/database/sql';
import { notFound } from '../platform/Refusal';
import { sumOf } from '../platform/sums';
import { addLines } from './addLines';
import { transactionInAddTurn } from './addTurns';
import { shortagesOf, type Shortage } from './shortages';
import { missingChoices } from './tables';

/** What is in the cart is already being asked for, and sending it again would double it. */
export async function missingItems(db: Db, viewer: Viewer): Promise<MissingItem[]> {
  const { kunnr } = viewer.pharmacy;
  const lacking = await shortagesOf(db, kunnr, viewer.now);
  const choices = await db.select().from(missingChoices).where(eq(missingChoices.kunnr, kunnr));
  const chosen = new Map(choices.map((choice) => [choice.productId, choice]));
  const found = await productsById(
    db,
    viewer,
    lacking.map(({ productId }) => productId),
  );
  return lacking.flatMap((shortage) => {
    const { productId, orderId, at, missing } = shortage;
    const product = found.get(productId);
    const quantity = unitsWanted(shortage, chosen.get(productId)) - (product?.cartUnits ?? 0);
    if (!product || quantity <= 0) return [];
    return {
      product,
      orderNumber: String(orderId),
      createdAt: at.toISOString(),
      missing,
      quantity,
    };
  });
}

/** The buyer's choice holds until another order lacks the product. */
function unitsWanted(
  { orderId, missing }: Shortage,
  choice?: typeof missingChoices.$inferSelect,
): number {
  if (choice?.orderId !== orderId) return missing;
  return choice.quantity + missing - (choice.missing ?? missing);
}

export function summarise(
  items: readonly MissingItem[],
): Record<'totalProducts' | 'totalUnits' | 'inStock', number> {
  return {
    totalProducts: items.length,
    totalUnits: sumOf(items, (item) => item.quantity),
    inStock: items.filter((item) => !item.product.noStock).length,
  };
}

export async function chooseQuantity(
  db: Db,
  viewer: Viewer,
  code: string,
  quantity: number,
): Promise<void> {
  const productId = await findProductId(db, code);
  const item = (await missingItems(db, viewer)).find(
    ({ product }) => product.id === String(productId),
  );
  if (!item) throw notFound('Ese producto no está entre tus faltantes.');
  await insertMany(
    db,
    missingChoices,
    [
      {
        kunnr: viewer.pharmacy.kunnr,
        productId,
        orderId: Number(item.orderNumber),
        missing: item.missing,
        quantity: quantity && quantity + item.product.cartUnits,
      },
    ],
    sql`on conflict (kunnr, product_id) do update set order_id = excluded.order_id, quantity = excluded.quantity,
      missing = excluded.missing`,
  );
}

export function sendMissingToCart(db: Db, viewer: Viewer): Promise<FilledCart> {
  return transactionInAddTurn(db, async (tx) => {
    await lockPharmacy(tx, viewer.pharmacy.kunnr);
    const items = await missingItems(tx, viewer);
    return addLines(
      tx,
      viewer,
      items.map(({ product, quantity }) => ({ code: product.id, quantity })),
    );
  });
}
