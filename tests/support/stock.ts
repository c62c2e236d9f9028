import { eq } from 'drizzle-orm';
import { findPharmacy } from '../../server/accounts/pharmacies';
import { centres } from '../../server/accounts/tables';
import { productRows } from '../../server/catalogue/productRows';
import { productCodes } from '../../server/catalogue/tables';
import { emptyCart, setCartLine } from '../../src/core/contract/cart';
import { exportChanges, exportOrders } from '../../src/core/contract/operator/erp';
import { importFile } from '../../src/core/contract/operator/imports';
import { cancelAsStaff, changeAsStaff } from '../../src/core/contract/operator/orders';
import { sendOrder } from '../../src/core/contract/orders';
import { openTestGateway } from './gateway';

/** A gateway with two centres, a buyer in each, and the steps of an ERP that sends stock files. */
export async function openWarehouses() {
  const app = await openTestGateway('empty');
  const { db, operator, addBuyer } = app;
  await db
    .insert(centres)
    .values(['CABA', 'ROS'].map((id) => ({ id, name: id, cutoffTimes: ['11:30'] })));
  const caba = await addBuyer({ centreId: 'CABA' });
  const ros = await addBuyer({ centreId: 'ROS' });
  let count = 0;

  const load = (kind: string, rows: string[], options = {}) =>
    operator.call(importFile, { kind, ...options }, { file: `${rows.join('\n')}\n` });

  /** The units that a buyer can order. */
  async function unitsFor({ kunnr }: { kunnr: string }, id: string) {
    const viewer = { pharmacy: await findPharmacy(db, kunnr), now: new Date() };
    return (await productRows(db, viewer, [Number(id)]))[0]!.stock;
  }

  async function lastCursor(feed: typeof exportOrders | typeof exportChanges) {
    for (let after = 0; ;) {
      const { cursor, hasMore } = await operator.call(feed as typeof exportOrders, { after });
      if (!hasMore) return cursor;
      after = cursor;
    }
  }

  return {
    ...app,
    caba,
    ros,
    load,
    unitsFor,
    inCentres: async (id: string) => [await unitsFor(caba, id), await unitsFor(ros, id)],
    lastOrder: () => lastCursor(exportOrders),
    lastChange: () => lastCursor(exportChanges),
    /** A product that both kinds of file can name by its `code`. */
    async addListed(stock: number | '' = 10) {
      const code = `P${++count}`;
      await load('products', [
        'codigo;nombre;precio;stock',
        `${code};Producto ${code};10;${stock}`,
      ]);
      const found = await db.select().from(productCodes).where(eq(productCodes.code, code));
      return { code, id: String(found[0]!.productId) };
    },
    async order(buyer: typeof caba, idProduct: string, quantity: number) {
      await buyer.call(emptyCart);
      await buyer.call(setCartLine, { idProduct, quantity });
      const { orderNumber, lines } = await buyer.call(sendOrder);
      return { orderNumber, confirmed: lines[0]!.confirmed };
    },
    cancel: ({ orderNumber }: { orderNumber: string }) =>
      operator.call(cancelAsStaff, { orderNumber, reason: 'Prueba' }),
    lower: ({ orderNumber }: { orderNumber: string }, code: string, quantity: number) =>
      operator.call(changeAsStaff, { orderNumber, reason: 'Prueba', lines: [{ code, quantity }] }),
  };
}
