/** One line of a locked cart, to be changed and answered for. */
import type { Cart, EditedCart } from '../../src/core/contract/cart';
import type { Product } from '../../src/core/contract/product';
import { unitsToOrder } from '../../src/core/rules/unitsToOrder';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { StockedProduct } from '../catalogue/toProductRow';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { withLines, type Contents } from './contents';
import { cartIsFull, MAX_CART_LINES, whyNotSold, withQuantity, writeLines } from './lines';
import { cartVersionOf, toCart } from './readCart';
import { withShortage } from './supply';

export interface OpenLine {
  /** With no units, if the cart does not have it. */
  product: StockedProduct;
  set(wanted: number, asReminder?: boolean): Promise<EditedCart>;
  /** The answer to a change that had already been made. */
  repeat(wanted: number): Promise<EditedCart>;
}

/** `since` is the version that the caller holds. If it is current, the answer has only this line. */
export async function openLine(
  tx: Db,
  viewer: Viewer,
  contents: Contents,
  { productId, since }: { productId: number; since?: string },
): Promise<OpenLine> {
  const inCart = contents.lines.find((line) => line.id === String(productId));
  const product = inCart ?? only(await productRows(tx, viewer, [productId]));
  const onlyEdited = since === cartVersionOf(contents);

  async function answer(
    lines: Contents['lines'],
    edited: Product,
    wanted: number,
  ): Promise<EditedCart> {
    const cart = await toCart(tx, viewer, { ...contents, lines });
    return {
      ...(onlyEdited ? withoutLists(cart) : cart),
      ...portalFieldsOf(edited),
      edited,
      wanted,
      previousUnits: unitsToOrder(product),
      onlyEdited,
    };
  }

  return {
    product,
    async set(wanted, asReminder) {
      const refusal = wanted > 0 && whyNotSold(product, viewer.pharmacy);
      if (refusal) throw refusal;
      const edited = withShortage(withQuantity(product, wanted, asReminder), viewer.pharmacy);
      const { lines } = withLines(contents, [edited], viewer.pharmacy);
      if (lines.length > MAX_CART_LINES) throw cartIsFull();
      await writeLines(tx, viewer.pharmacy.kunnr, [edited]);
      return answer(lines, edited, wanted);
    },
    repeat: async (wanted) => ({
      ...(await answer(contents.lines, product, wanted)),
      repeated: true,
    }),
  };
}

function withoutLists(cart: Cart): Cart {
  return { ...cart, productList: { ...cart.productList, rowList: [] }, reminders: [] };
}

function portalFieldsOf(
  line: Product,
): Omit<EditedCart, keyof Cart | 'edited' | 'wanted' | 'onlyEdited'> {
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
