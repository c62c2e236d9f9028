/** Which products each price list named, so that one that repeats a price need not touch its product. */
import { eq, sql } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import type { Db } from '../../platform/database/Database';
import { query } from '../../platform/database/sql';
import { FIRST_PRODUCT_ID } from '../published';
import { priceLists } from '../tables';

export interface PriceList {
  day: string;
  /** The ids that it gives a price. */
  priced: number[];
  /** The ids that it lists as not for sale. */
  unpriced: number[];
}

export interface LaterList {
  day: string;
  prices(id: number): boolean;
  names(id: number): boolean;
}

/**
 * A list of the same products as an earlier one only adds its day to that one's row.
 * Gives the row's digest, if the day is new to it.
 */
export async function recordList(tx: Db, list: PriceList): Promise<string | undefined> {
  const [priced, unpriced] = [toBitmap(list.priced), toBitmap(list.unpriced)];
  if (priced === '' && unpriced === '') return undefined;
  const digest = createHash('sha256').update(`${priced} ${unpriced}`).digest('base64url');
  const [recorded] = await tx
    .insert(priceLists)
    .values({ digest, priced, unpriced, days: [list.day] })
    .onConflictDoUpdate({
      target: priceLists.digest,
      set: { days: sql`${priceLists.days} || excluded.days` },
      setWhere: sql`not ${priceLists.days} @> excluded.days`,
    })
    .returning({ digest: priceLists.digest });
  return recorded?.digest;
}

export async function forgetList(tx: Db, digest: string, day: string): Promise<void> {
  await tx
    .update(priceLists)
    .set({ days: sql`${priceLists.days} - ${day}::text` })
    .where(eq(priceLists.digest, digest));
}

/** The lists dated after a day, earliest first. One dated after today came from a wrong clock. */
export async function listsAfter(db: Db, day: string, today: string): Promise<LaterList[]> {
  const rows = await query<{ day: string; priced: string; unpriced: string }>(
    db,
    sql`select later.day, priced, unpriced from ${priceLists}, lateral (
          select min(listed::date) as day from jsonb_array_elements_text(days) as listed
          where listed::date > ${day} and listed::date <= ${today}
        ) as later
        where later.day is not null order by later.day`,
  );
  return rows.map((row) => {
    const [prices, withdraws] = [fromBitmap(row.priced), fromBitmap(row.unpriced)];
    return { day: row.day, prices, names: (id) => prices(id) || withdraws(id) };
  });
}

/** Ids are consecutive, so a bit for each takes 31 kB for 250,000 products. */
function toBitmap(ids: readonly number[]): string {
  const bits = ids.reduce((most, id) => Math.max(most, id - FIRST_PRODUCT_ID + 1), 0);
  const bytes = Buffer.alloc(Math.ceil(bits / 8));
  for (const id of ids) {
    const bit = id - FIRST_PRODUCT_ID;
    bytes[bit >> 3] = (bytes[bit >> 3] ?? 0) | (1 << (bit % 8));
  }
  return bytes.toString('base64');
}

function fromBitmap(bitmap: string): (id: number) => boolean {
  const bytes = Buffer.from(bitmap, 'base64');
  return (id) => {
    const bit = id - FIRST_PRODUCT_ID;
    return ((bytes[bit >> 3] ?? 0) & (1 << (bit % 8))) !== 0;
  };
}
