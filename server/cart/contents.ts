/** What a pharmacy's cart holds, read as the buyer should see it. */
import { and, eq, sql } from 'drizzle-orm';
import { fitQuantity } from '../../src/core/rules/quantity';
import type { Pharmacy } from '../accounts/caller';
import { lockPharmacy } from '../accounts/pharmacies';
import { cartRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { StockedProduct } from '../catalogue/toProductRow';
import { IS_FROM_CART, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { preparedQuery } from '../platform/database/prepared';
import { idList } from '../platform/database/sql';
import { withShortage } from './supply';
import { cartLines } from './tables';

export interface Contents {
  /** Newest first, reminders among them. */
  lines: readonly StockedProduct[];
  /** The latest order made from the cart, with its time in milliseconds. */
  lastOrder?: { id: number; at: number };
}

const lastOrderOf = preparedQuery<{ id: number; at: number }, { kunnr: string }>(
  'last_cart_order',
  { kunnr: 'text' },
  ({ kunnr }) => sql`select id, (extract(epoch from created_at) * 1000)::bigint as at from ${orders}
      where kunnr = ${kunnr} and ${IS_FROM_CART}
      order by id desc limit 1`,
);

export async function readLines(db: Db, viewer: Viewer): Promise<StockedProduct[]> {
  const rows = await cartRows(db, viewer);
  // Limits can change under a line. The buyer sees what would be ordered, not what once fitted.
  return rows.map((row) => {
    const cartUnits = fitQuantity(row.cartUnits, row).quantity || row.cartUnits;
    return withShortage({ ...row, cartUnits }, viewer.pharmacy);
  });
}

export async function readContents(db: Db, viewer: Viewer): Promise<Contents> {
  // The order is read first. If one is placed in between, its lines must not pass for new ones.
  const [lastOrder] = await lastOrderOf(db, { kunnr: viewer.pharmacy.kunnr });
  return { lastOrder, lines: await readLines(db, viewer) };
}

/** As `readContents`, but sooner: with the pharmacy locked, no order can come between its two reads. */
export async function readLockedContents(tx: Db, viewer: Viewer): Promise<Contents> {
  const [[lastOrder], lines] = await inOneTrip([
    lastOrderOf(tx, { kunnr: viewer.pharmacy.kunnr }),
    readLines(tx, viewer),
  ]);
  return { lastOrder, lines };
}

/** The contents, which nobody else can change until the transaction ends. */
export async function lockContents(tx: Db, viewer: Viewer): Promise<Contents> {
  // They run in this order, so the reads see whatever the lock waited for.
  const [, contents] = await inOneTrip([
    lockPharmacy(tx, viewer.pharmacy.kunnr),
    readLockedContents(tx, viewer),
  ]);
  return parkSoldOut(tx, viewer, contents);
}

/** The contents as they are once these lines are written, with no need to read them all again. */
export function withLines(
  contents: Contents,
  written: readonly StockedProduct[],
  pharmacy: Pharmacy,
): Contents {
  const cartAfterOrder = contents.lastOrder?.id ?? 0;
  const oldestFirst = new Map(contents.lines.toReversed().map((line) => [line.id, line]));
  for (const line of written)
    oldestFirst.set(line.id, withShortage({ ...line, cartAfterOrder }, pharmacy));
  const lines = [...oldestFirst.values()].filter((line) => line.cartUnits > 0).reverse();
  return { ...contents, lines };
}

export function isSoldOut(line: StockedProduct): boolean {
  return line.noStock && !line.isReminder;
}

/** Turns the lines whose stock has run out into reminders. The pharmacy must be locked. */
async function parkSoldOut(tx: Db, viewer: Viewer, contents: Contents): Promise<Contents> {
  const ids = contents.lines.filter(isSoldOut).map((line) => Number(line.id));
  if (ids.length === 0) return contents;
  const isAmong = sql`${cartLines.productId} = any(${idList(ids)})`;
  await tx
    .update(cartLines)
    .set({ isReminder: true })
    .where(and(eq(cartLines.kunnr, viewer.pharmacy.kunnr), isAmong));
  return { ...contents, lines: await readLines(tx, viewer) };
}
