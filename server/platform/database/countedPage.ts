import { sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { Db } from './Database';
import { idList, pageWindow } from './sql';

interface Listing {
  matches: SQL | undefined;
  order: SQL;
  pageSetting?: PageSetting;
}

interface CountedIds {
  /** Selects the page's rows. */
  isOnPage: SQL;
  totalRows: number;
  hasMore: boolean;
}

const PAGES_AHEAD = 4;

/** One page of a table that grows without end. Counting it all would cost more with every year. */
export async function findCountedPage(
  db: Db,
  id: PgColumn,
  { matches, order, pageSetting }: Listing,
): Promise<CountedIds> {
  const { limit, offset } = pageWindow(pageSetting);
  const counted = limit * PAGES_AHEAD;
  const rows = await db
    .select({ id })
    .from(id.table)
    .where(matches)
    .orderBy(order)
    .limit(counted + 1)
    .offset(offset);
  const ids = rows.slice(0, limit).map((row) => Number(row.id));
  return {
    isOnPage: sql`${id} = any(${idList(ids)})`,
    // Past the end there is no telling how many there are.
    totalRows: rows.length > 0 ? offset + Math.min(rows.length, counted) : 0,
    hasMore: rows.length > counted,
  };
}
