import { and, eq, type SQL } from 'drizzle-orm';
import type { EditedCart } from '../../src/core/contract/cart';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { countScan, undoScan } from '../../src/core/contract/scans';
import { canReach } from '../../src/core/rules/quantity';
import { findProductId } from '../catalogue/findProduct';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { conflict, notFound } from '../platform/Refusal';
import { lockContents } from './contents';
import { openLine, type OpenLine } from './OpenLine';
import { cartLines, cartScans } from './tables';

export function countBox(
  db: Db,
  viewer: Viewer,
  { key, code, serial, since }: InputOf<typeof countScan>,
): Promise<EditedCart> {
  const { kunnr } = viewer.pharmacy;
  return db.transaction(async (tx) => {
    const contents = await lockContents(tx, viewer);
    const productId = await findProductId(tx, code);
    const line = await openLine(tx, viewer, contents, { productId, since });
    const { count, position } = await countOf(tx, kunnr, line);
    if (await findScan(tx, kunnr, key)) return line.repeat(count);

    const { productName } = line.product;
    if (serial && position && (await hasSerial(tx, position, serial))) {
      throw conflict(
        `Esta caja de ${productName} ya está contada (serie ${serial}).`,
        'same_serial',
      );
    }
    if (!canReach(count + 1, line.product)) {
      throw conflict(`${productName} llegó a su límite de compra.`, 'at_limit');
    }
    const reply = await line.set(count + 1);
    const linePosition = only(await storeCount(tx, kunnr, reply)).position;
    await tx
      .insert(cartScans)
      .values({ kunnr, key, productId, linePosition, serial, createdAt: viewer.now });
    return reply;
  });
}

export function uncountBox(
  db: Db,
  viewer: Viewer,
  { key, since }: InputOf<typeof undoScan>,
): Promise<EditedCart> {
  const { kunnr } = viewer.pharmacy;
  return db.transaction(async (tx) => {
    const contents = await lockContents(tx, viewer);
    const scan = await findScan(tx, kunnr, key);
    if (!scan) throw notFound('Ese escaneo no está en el carrito.');
    const line = await openLine(tx, viewer, contents, { productId: scan.productId, since });
    const { count, position } = await countOf(tx, kunnr, line);
    if (scan.linePosition === null) return line.repeat(count);
    if (scan.linePosition !== position) {
      throw conflict('Esa caja ya no está en el carrito: se pidió o se quitó.', 'line_gone');
    }
    const reply = await line.set(count - 1, line.product.isReminder);
    await storeCount(tx, kunnr, reply);
    await tx.update(cartScans).set({ linePosition: null }).where(isScan(kunnr, key));
    return reply;
  });
}

/** A line that was last set in some other way is counted on from its quantity. */
async function countOf(
  tx: Db,
  kunnr: string,
  { product }: OpenLine,
): Promise<{ count: number; position?: number }> {
  const [stored] = await tx.select().from(cartLines).where(isLine(kunnr, product.id));
  return { count: stored?.counted ?? product.cartUnits, position: stored?.position };
}

function storeCount(
  tx: Db,
  kunnr: string,
  { edited, wanted }: EditedCart,
): Promise<{ position: number }[]> {
  return tx
    .update(cartLines)
    .set({ counted: wanted })
    .where(isLine(kunnr, edited.id))
    .returning({ position: cartLines.position });
}

async function findScan(
  tx: Db,
  kunnr: string,
  key: string,
): Promise<typeof cartScans.$inferSelect | undefined> {
  return (await tx.select().from(cartScans).where(isScan(kunnr, key)))[0];
}

async function hasSerial(tx: Db, position: number, serial: string): Promise<boolean> {
  const isSameBox = and(eq(cartScans.linePosition, position), eq(cartScans.serial, serial));
  return (await tx.$count(cartScans, isSameBox)) > 0;
}

function isLine(kunnr: string, productId: string): SQL | undefined {
  return and(eq(cartLines.kunnr, kunnr), eq(cartLines.productId, Number(productId)));
}

function isScan(kunnr: string, key: string): SQL | undefined {
  return and(eq(cartScans.kunnr, kunnr), eq(cartScans.key, key));
}
