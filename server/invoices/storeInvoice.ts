import { zeroRatedAmong } from '../catalogue/zeroRatedAmong';
import type { Db } from '../platform/database/Database';
import { insertMany, only } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { invoiceLines, invoiceOrders, invoices, type StoredInvoice } from './tables';

export type NewLine = Omit<typeof invoiceLines.$inferSelect, 'invoiceId'>;

type Summed = 'totalUnits' | 'net' | 'tax' | 'total' | 'hasTransfer';

export interface NewInvoice {
  head: Omit<typeof invoices.$inferInsert, Summed>;
  lines: readonly NewLine[];
  orders: readonly Omit<typeof invoiceOrders.$inferInsert, 'invoiceId'>[];
}

function totalOfInvoice({ head, lines }: Pick<NewInvoice, 'head' | 'lines'>): number {
  return (
    sumOf(lines, (line) => line.net + line.tax) +
    sumOf(head.otherTaxes ?? [], ({ amount }) => amount)
  );
}

/** Stores a document whose ledger entry, if it has one, is already posted. */
export async function storeInvoice(tx: Db, given: NewInvoice): Promise<StoredInvoice> {
  const { head, lines } = given;
  const sums = {
    totalUnits: sumOf(lines, (line) => (line.productId ? line.units : 0)),
    net: sumOf(lines, (line) => line.net),
    exempt: head.exempt ?? (await exemptOf(tx, lines)),
    tax: sumOf(lines, (line) => line.tax),
    total: totalOfInvoice(given),
    hasTransfer: lines.some((line) => line.isTransfer),
  };
  const invoice = only(
    await tx
      .insert(invoices)
      .values({ ...head, ...sums })
      .returning(),
  );
  const invoiceId = invoice.id;
  await insertMany(
    tx,
    invoiceLines,
    lines.map((line) => ({ ...line, invoiceId })),
  );
  await insertMany(
    tx,
    invoiceOrders,
    given.orders.map((order) => ({ ...order, invoiceId })),
  );
  return invoice;
}

async function exemptOf(tx: Db, lines: readonly NewLine[]): Promise<number> {
  const untaxed = lines.filter((line) => line.taxRate === 0);
  const zeroRated = await zeroRatedAmong(
    tx,
    untaxed.flatMap((line) => line.productId ?? []),
  );
  return sumOf(untaxed, (line) => (zeroRated.has(line.productId ?? 0) ? 0 : line.net));
}
