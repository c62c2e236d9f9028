import { eq } from 'drizzle-orm';
import type { DraftRow, Falta } from '../../../src/core/contract/orderFiles';
import { FILE_ORDER } from '../../../src/core/contract/orders';
import { printedBarcode, toGtin } from '../../../src/core/rules/codes';
import { conflict } from '../../platform/Refusal';
import type { OrderSource } from '../placeOrder';
import { orderLines } from '../tables';
import { describeDraft, linesToOrder, lockDraft } from './drafts';
import { DRAFT_GONE } from './editRow';
import { REASONS, reviewLines } from './reviewLines';
import { orderFiles, type OrderFile } from './tables';

const CHANGED = 'El pedido o sus precios cambiaron. Revisalo y confirmá de nuevo.';

type Supplied = Pick<typeof orderLines.$inferSelect, 'confirmed' | 'reason'>;

/** A user's draft as an order, if it is still at the version that they saw. Good for one order. */
export function fileSource(userId: string, seenVersion?: string): OrderSource {
  let draft: OrderFile;
  let rows: DraftRow[];
  return {
    typeOrder: FILE_ORDER,
    async lines(tx, viewer) {
      const found = await lockDraft(tx, userId);
      if (!found) throw conflict(DRAFT_GONE, 'draft_gone');
      if (found.kunnr !== viewer.pharmacy.kunnr)
        throw conflict('El archivo se subió para otra farmacia.', 'other_pharmacy');
      draft = found;
      rows = await reviewLines(tx, viewer, draft);
      if (
        seenVersion !== undefined &&
        seenVersion !== (await describeDraft(tx, viewer, draft, rows)).version
      ) {
        throw conflict(CHANGED, 'cart_changed');
      }
      const lines = linesToOrder(rows);
      if (lines.length === 0)
        throw conflict('El archivo no tiene productos para pedir.', 'empty_cart');
      return lines;
    },
    async consume(tx, _, orderId) {
      const { productId, confirmed, reason } = orderLines;
      const results = await tx
        .select({ productId, confirmed, reason })
        .from(orderLines)
        .where(eq(orderLines.orderId, orderId));
      const supplied = new Map(results.map((result) => [String(result.productId), result]));
      const faltas = rows.flatMap(
        (row) => faltaOf(row, row.units > 0 ? supplied.get(row.ddsCode) : undefined) ?? [],
      );
      await tx.update(orderFiles).set({ orderId, faltas }).where(eq(orderFiles.id, draft.id));
    },
  };
}

/** Measured against what the buyer asked for: units that a rule added and stock lacked are not missed. */
function faltaOf(row: DraftRow, supplied?: Supplied): Falta | undefined {
  const { line, code, wanted, product } = row;
  const confirmed = supplied?.confirmed ?? 0;
  if (wanted !== null && confirmed >= wanted) return undefined;
  const gtin = toGtin(code ?? '');
  return {
    line,
    code: gtin ? printedBarcode(gtin) : code,
    productName: product?.productName ?? row.description ?? row.text,
    ordered: wanted,
    confirmed,
    missing: wanted && wanted - confirmed,
    reason: supplied?.reason ? REASONS[supplied.reason] : (row.note ?? ''),
  };
}
