/** Recalled goods can go back before the ERP has invoiced them. Their lines get the invoice later. */
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import { lockPharmacy } from '../accounts/pharmacies';
import { invoiceLines, invoiceOrders, invoices } from '../invoices/tables';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { insertMany } from '../platform/database/sql';
import { shareOut, sumOf } from '../platform/sums';
import { askedCreditOf, creditOfLine, returnLinesOf } from './history';
import { billedSources, type Source } from './sources';
import { returnLines, returns } from './tables';

type Row = typeof returnLines.$inferSelect;

/**
 * Moves each of a pharmacy's waiting lines to its order's invoices, so that it is credited at what
 * was billed and the same units cannot be returned again.
 */
export async function attachInvoices(tx: Db, kunnr: string): Promise<void> {
  if ((await waitingLines(tx, kunnr)).length === 0) return;
  await lockPharmacy(tx, kunnr);
  for (const { line, orderId, isBilled } of await waitingLines(tx, kunnr)) {
    const parts = partsOf(line, await invoicedOf(tx, orderId, line.productId), isBilled);
    if (parts[0]?.awaitedOrderId) continue;
    await replaceLine(tx, line, parts);
    await reprice(tx, line.returnId);
  }
}

function waitingLines(
  tx: Db,
  kunnr: string,
): Promise<{ line: Row; orderId: number; isBilled: boolean }[]> {
  return tx
    .select({ line: returnLines, orderId: orders.id, isBilled: orders.isBilled })
    .from(returnLines)
    .innerJoin(returns, eq(returns.id, returnLines.returnId))
    .innerJoin(orders, eq(orders.id, returnLines.awaitedOrderId))
    .where(
      and(
        isNotNull(returnLines.awaitedOrderId),
        eq(returns.kunnr, kunnr),
        isNull(returns.deletedAt),
      ),
    )
    .orderBy(returnLines.returnId, returnLines.position);
}

/** Oldest first. */
async function invoicedOf(tx: Db, orderId: number, productId: number): Promise<Source[]> {
  const coversOrder = sql`${invoices.id} in (select invoice_id from ${invoiceOrders} where order_id = ${orderId})`;
  const matches = and(coversOrder, eq(invoiceLines.productId, productId));
  return (await billedSources(tx, matches, { limit: MAX_PAGE_SIZE, offset: 0 })).reverse();
}

/** Units that no invoice has go on waiting or, once the order is billed, earn no credit. */
function partsOf(line: Row, sources: readonly Source[], isBilled: boolean): Row[] {
  const shares = shareOut(
    line.quantity,
    sources.map(({ units, taken }) => units - taken),
  );
  const invoiced = sources.map(({ invoiceId, units, total }, at) => ({
    ...line,
    invoiceId,
    awaitedOrderId: null,
    quantity: shares[at] ?? 0,
    billedUnits: units,
    billedTotal: total,
  }));
  const rest = {
    ...line,
    ...(isBilled && { awaitedOrderId: null, billedUnits: 0, billedTotal: 0 }),
    quantity: line.quantity - sumOf(shares, (share) => share),
  };
  const parts = [...invoiced, rest].filter(({ quantity }) => quantity > 0);
  if (line.approved === null) return parts;
  const approved = shareOut(
    line.approved,
    parts.map(({ quantity }) => quantity),
  );
  return parts.map((part, at) => ({ ...part, approved: approved[at] ?? 0 }));
}

/** The first part keeps the line's position, and the others go last. */
async function replaceLine(
  tx: Db,
  { returnId, position }: Row,
  parts: readonly Row[],
): Promise<void> {
  const isOwn = eq(returnLines.returnId, returnId);
  const last = await tx.$count(returnLines, isOwn);
  await tx.delete(returnLines).where(and(isOwn, eq(returnLines.position, position)));
  await insertMany(
    tx,
    returnLines,
    parts.map((part, at) => ({ ...part, position: at === 0 ? position : last + at })),
  );
}

/** A credit that the ERP's note has already settled stays as the note says. */
async function reprice(tx: Db, returnId: number): Promise<void> {
  const isIt = eq(returns.id, returnId);
  const lines = await returnLinesOf(tx, returnId);
  await tx
    .update(returns)
    .set({ expectedCredit: sumOf(lines, askedCreditOf) })
    .where(isIt);
  await tx
    .update(returns)
    .set({ credit: sumOf(lines, creditOfLine) })
    .where(and(isIt, isNotNull(returns.credit), isNull(returns.creditNoteNumber)));
}
