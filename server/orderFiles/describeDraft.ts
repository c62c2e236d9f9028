/** A draft as a whole: what confirming it now would order, cost and leave short. */
import { and, desc, eq, gt, or } from 'drizzle-orm';
import { LINE_STATUSES, type Draft, type DraftRow } from '../../src/core/contract/orderFiles';
import type { Product } from '../../src/core/contract/product';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import { priceLine } from '../../src/core/rules/price';
import { HIGHLIGHT_OVER } from '../../src/core/rules/quantity';
import { versionOfLines } from '../cart/readCart';
import type { Viewer } from '../catalogue/Viewer';
import { IS_AWAITING, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { digest } from '../platform/secrets';
import { sumOf } from '../platform/sums';
import { faltasOf, type Supplies } from './faltas';
import { orderFiles, type OrderFile } from './tables';

type Line<Of = Product> = Of & { supplied: number };

/** How many faltas and skipped lines travel with every page of the draft. */
const MAX_LISTED = 50;

/** The lines to order. Those out of stock go too, so that the order records them as faltas. */
export function linesToOrder<Of extends Product>(
  rows: readonly { product: Of | null; units: number; supplied: number }[],
): Line<Of>[] {
  return rows.flatMap(({ product, units, supplied }) =>
    product && units > 0 ? { ...product, cartUnits: units, isReminder: false, supplied } : [],
  );
}

export async function describeDraft(
  db: Db,
  { pharmacy }: Viewer,
  draft: OrderFile,
  rows: readonly DraftRow[],
): Promise<Draft> {
  const lines = linesToOrder(rows);
  const inStock = lines.filter((line) => line.supplied > 0);
  const faltas = faltasOf(rows, expectedSupplies(lines));
  const skipped = draft.lines.filter((line) => line.isSkipped);
  const orderedBefore = await lastOrderOf(db, draft);
  // Stock that runs short, or comes back, changes the total that the buyer saw.
  const supplied = lines.map((line) => line.supplied);
  const agreed = [draft.id, versionOfLines(lines), ...supplied, orderedBefore?.orderNumber];
  return {
    draftId: draft.id,
    kunnr: draft.kunnr,
    pharmacyName: pharmacy.name,
    fileName: draft.fileName,
    format: draft.format,
    notices: draft.notices,
    totalLines: rows.length,
    counts: LINE_STATUSES.map((status) => ({
      status,
      count: rows.filter((row) => row.status === status).length,
    })),
    summary: summaryOf(inStock),
    cautions: inStock.filter((line) => line.solicitarVale || line.cartUnits > HIGHLIGHT_OVER),
    totalFaltas: faltas.length,
    faltas: faltas.slice(0, MAX_LISTED),
    totalSkipped: skipped.length,
    skipped: skipped.slice(0, MAX_LISTED),
    orderedBefore,
    version: digest(agreed.join()).slice(0, 22),
  };
}

function expectedSupplies(lines: readonly Line[]): Supplies {
  return new Map(
    lines.map(({ id, cartUnits, supplied }) => [
      id,
      { confirmed: supplied, reason: supplied < cartUnits ? 'stock' : null },
    ]),
  );
}

/** Priced as the order will be: a short line keeps the unit price of the quantity asked for. */
function summaryOf(lines: readonly Line[]): Draft['summary'] {
  const sum = (value: (line: Line) => number): number => sumOf(lines, value);
  const subtotal = sum((line) => priceLine(line, line.cartUnits, line.supplied).net);
  const tax = sum((line) => priceLine(line, line.cartUnits, line.supplied).tax);
  const retail = sum((line) => toCentavos(line.pvp) * line.supplied);
  return {
    totalProducts: lines.length,
    totalUnits: sum((line) => line.supplied),
    subtotal: toPesos(subtotal),
    totalTax: toPesos(tax),
    total: toPesos(subtotal + tax),
    totalDiscount: toPesos(retail - subtotal),
  };
}

/** An order that got nothing cannot be doubled, so it does not count. One that awaits approval can. */
async function lastOrderOf(db: Db, draft: OrderFile): Promise<Draft['orderedBefore']> {
  const isSame = and(eq(orderFiles.kunnr, draft.kunnr), eq(orderFiles.digest, draft.digest));
  const [order] = await db
    .select({ id: orders.id, createdAt: orders.createdAt })
    .from(orderFiles)
    .innerJoin(orders, eq(orders.id, orderFiles.orderId))
    .where(and(isSame, or(gt(orders.totalUnits, 0), IS_AWAITING)))
    .orderBy(desc(orders.id))
    .limit(1);
  return order ? { orderNumber: String(order.id), createdAt: order.createdAt.toISOString() } : null;
}
