import { eq } from 'drizzle-orm';
import { FILE_ORDER } from '../../src/core/contract/orders';
import type { Pharmacy } from '../accounts/caller';
import type { OrderSource } from '../orders/placeOrder';
import { orderLines } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { conflict } from '../platform/Refusal';
import { branchesOf, isByBranch, needsBranches, partOf, splitOff } from './branches/parts';
import { describeDraft, linesToOrder } from './describeDraft';
import { draftGone, lockDraft } from './drafts';
import { faltasOf, withSubstitutes, type Supplies } from './faltas';
import { reviewLines, type ReviewedRow } from './reviewLines';
import { orderFiles, type OrderFile } from './tables';

const CHANGED = 'El pedido, sus precios o el stock cambiaron. Revisalo y confirmá de nuevo.';

/** A user's draft as an order, if it is still at the version that they saw. Good for one order. */
export function fileSource(userId: string, seenVersion?: string): OrderSource {
  let file: OrderFile;
  let draft: OrderFile;
  let rows: ReviewedRow[];
  let pharmacy: Pharmacy;
  return {
    typeOrder: FILE_ORDER,
    async lines(tx, viewer) {
      file = await lockDraft(tx, userId);
      pharmacy = viewer.pharmacy;
      draft = isByBranch(file) ? partToOrder(file, pharmacy.kunnr, seenVersion) : file;
      if (draft.kunnr !== pharmacy.kunnr)
        throw conflict('El archivo se subió para otra farmacia.', 'other_pharmacy');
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
    async consume(tx, { id: orderId, status }) {
      const short = faltasOf(rows, await suppliesOf(tx, orderId));
      const faltas =
        status === 'awaiting'
          ? null
          : await withSubstitutes(tx, pharmacy, short, { lines: draft.lines, rows });
      if (isByBranch(file)) await splitOff(tx, file, { kunnr: pharmacy.kunnr, orderId, faltas });
      else await tx.update(orderFiles).set({ orderId, faltas }).where(eq(orderFiles.id, draft.id));
    },
  };
}

/** Only a client that has reviewed this branch's part knows its version. */
function partToOrder(file: OrderFile, kunnr: string, seenVersion?: string): OrderFile {
  if (seenVersion === undefined) throw needsBranches();
  if (!branchesOf(file).includes(kunnr)) throw draftGone();
  return partOf(file, kunnr);
}

async function suppliesOf(tx: Db, orderId: number): Promise<Supplies> {
  const { productId, confirmed, reason } = orderLines;
  const results = await tx
    .select({ productId, confirmed, reason })
    .from(orderLines)
    .where(eq(orderLines.orderId, orderId));
  return new Map(results.map((result) => [String(result.productId), result]));
}
