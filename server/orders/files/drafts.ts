import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { LINE_STATUSES, type Draft, type DraftRow } from '../../../src/core/contract/orderFiles';
import type { Product } from '../../../src/core/contract/product';
import { toPesos } from '../../../src/core/rules/money';
import { totalsOf } from '../../../src/core/rules/price';
import { HIGHLIGHT_OVER } from '../../../src/core/rules/quantity';
import { findPharmacy } from '../../accounts/pharmacies';
import { settingsOf } from '../../accounts/userSettings';
import { versionOf } from '../../cart/readCart';
import type { Viewer } from '../../catalogue/productRows';
import type { Db } from '../../platform/database/Database';
import type { User } from '../../platform/http/route';
import { digest } from '../../platform/secrets';
import { orders } from '../tables';
import { matchLines } from './matchLines';
import type { Reading } from './reading/Reading';
import { reviewLines } from './reviewLines';
import { orderFiles, type OrderFile } from './tables';

export function isDraftOf(userId: string): SQL | undefined {
  return and(eq(orderFiles.userId, userId), isNull(orderFiles.orderId));
}

/** In a transaction, other changes to the draft wait for it. */
export async function lockDraft(db: Db, userId: string): Promise<OrderFile | undefined> {
  const [draft] = await db.select().from(orderFiles).where(isDraftOf(userId)).for('no key update');
  return draft;
}

/** A draft is seen as its own pharmacy sees it, whichever branch is on screen. */
export async function viewerOf(db: Db, draft: OrderFile, now: Date): Promise<Viewer> {
  return { pharmacy: await findPharmacy(db, draft.kunnr), now };
}

/** Makes a reading the user's draft, in place of any other. */
export async function saveDraft(
  db: Db,
  viewer: Viewer,
  user: User,
  fileName: string,
  reading: Reading,
): Promise<DraftRow[]> {
  const settings = settingsOf(user);
  const terms = reading.lines
    .filter((line) => !line.fault)
    .map(({ code, quantity }) => `${code} ${quantity}`);
  const draft = {
    id: randomUUID(),
    kunnr: viewer.pharmacy.kunnr,
    fileName,
    format: reading.format,
    digest: digest(terms.sort().join()),
    rules: {
      raisesToMinimum: settings.aplicarVentaMinima === 'SI',
      offerReach:
        settings.sumarUnidadesOfertasTransfer === 'SI'
          ? settings.sumarUnidadesOfertasTransferMax
          : 0,
    },
    lines: await matchLines(db, viewer.pharmacy, reading.lines),
    uploadedAt: viewer.now,
  };
  await db
    .insert(orderFiles)
    .values({ ...draft, userId: user.id })
    .onConflictDoUpdate({
      target: orderFiles.userId,
      targetWhere: sql`order_id is null`,
      set: draft,
    });
  return reviewLines(db, viewer, draft);
}

/** The lines to order. Those out of stock go too, so that the order records them as faltas. */
export function linesToOrder(rows: readonly DraftRow[]): Product[] {
  return rows.flatMap(({ product, units }) =>
    product && units > 0 ? { ...product, cartUnits: units, isReminder: false } : [],
  );
}

export async function describeDraft(
  db: Db,
  { pharmacy }: Viewer,
  draft: OrderFile,
  rows: readonly DraftRow[],
): Promise<Draft> {
  const lines = linesToOrder(rows);
  const inStock = lines.filter((line) => !line.noStock);
  const { totalProducts, totalUnits, subtotal, totalTax, total, totalDiscount } = totalsOf(inStock);
  const orderedBefore = await lastOrderOf(db, draft);
  // Stock that comes back raises the total that the buyer saw.
  const terms = [draft.id, versionOf(lines), versionOf(inStock), orderedBefore?.orderNumber];
  return {
    draftId: draft.id,
    kunnr: draft.kunnr,
    pharmacyName: pharmacy.name,
    fileName: draft.fileName,
    format: draft.format,
    totalLines: rows.length,
    counts: LINE_STATUSES.map((status) => ({
      status,
      count: rows.filter((row) => row.status === status).length,
    })),
    summary: {
      totalProducts,
      totalUnits,
      subtotal: toPesos(subtotal),
      totalTax: toPesos(totalTax),
      total: toPesos(total),
      totalDiscount: toPesos(totalDiscount),
    },
    cautions: inStock.filter((line) => line.solicitarVale || line.cartUnits > HIGHLIGHT_OVER),
    orderedBefore,
    version: digest(terms.join()).slice(0, 22),
  };
}

async function lastOrderOf(db: Db, draft: OrderFile): Promise<Draft['orderedBefore']> {
  const [order] = await db
    .select({ id: orders.id, createdAt: orders.createdAt })
    .from(orderFiles)
    .innerJoin(orders, eq(orders.id, orderFiles.orderId))
    .where(and(eq(orderFiles.kunnr, draft.kunnr), eq(orderFiles.digest, draft.digest)))
    .orderBy(desc(orders.id))
    .limit(1);
  return order ? { orderNumber: String(order.id), createdAt: order.createdAt.toISOString() } : null;
}
