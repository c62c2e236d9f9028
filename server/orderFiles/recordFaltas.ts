import { eq } from 'drizzle-orm';
import type { Viewer } from '../catalogue/Viewer';
import type { SuppliedLine } from '../orders/supplyLine';
import type { Db } from '../platform/database/Database';
import { faltasOf, withSubstitutes } from './faltas';
import { reviewLines } from './reviewLines';
import { orderFiles } from './tables';

const TRIMMED = 'Lo recortó quien aprobó el pedido.';

/** A file's order that waited has no faltas until it is approved. What the approver trimmed is one too. */
export async function recordFaltas(
  tx: Db,
  viewer: Viewer,
  { orderId, lines }: { orderId: number; lines: readonly SuppliedLine[] },
): Promise<void> {
  const [file] = await tx.select().from(orderFiles).where(eq(orderFiles.orderId, orderId));
  if (!file) return;
  const reviewed = await reviewLines(tx, viewer, file);
  const supplies = new Map(lines.map((line) => [String(line.productId), line]));
  const rows = reviewed.map((row) =>
    row.units > (supplies.get(row.ddsCode)?.ordered ?? 0) ? { ...row, note: TRIMMED } : row,
  );
  const short = faltasOf(rows, supplies);
  const faltas = await withSubstitutes(tx, viewer.pharmacy, short, { lines: file.lines, rows });
  await tx.update(orderFiles).set({ faltas }).where(eq(orderFiles.id, file.id));
}
