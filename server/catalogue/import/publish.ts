import { setImmediate as breathe } from 'node:timers/promises';
import { getTableColumns, gt, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { lastPublishedId } from '../published';
import {
  priceHistory,
  productCodes,
  products,
  productSearch,
  searchWords,
  stagedProducts,
} from '../tables';
import { announceStaged } from './announce';

/** Removes what an import that was killed, or that failed, had stored but not published. */
export async function discardUnpublished(db: Db): Promise<void> {
  await db.delete(products).where(gt(products.id, await lastPublishedId.read(db)));
  await db.execute(sql`truncate ${stagedProducts}`);
}

/** Makes every staged change and new product visible at once. */
export async function publish(db: Db, day: string, lastId: number, now: Date): Promise<void> {
  await db.execute(sql`analyze ${stagedProducts}`);
  await db.transaction(async (tx) => {
    // In id order, as orders lock them.
    await tx.execute(sql`
      select count(*) from (
        select from ${products}
        where id in (select product_id from ${stagedProducts} where changes is not null)
        order by id for no key update
      ) as locked`);
    await announceStaged(tx, now);
    await tx.execute(overlay(products, 'id', 'changes'));
    await tx.execute(overlay(productSearch, 'productId', 'search'));
    await tx.execute(sql`
      delete from ${productCodes}
      where product_id in (select product_id from ${stagedProducts} where codes is not null)`);
    await tx.execute(sql`
      insert into ${productCodes} (product_id, scheme, code)
      select product_id, scheme, code
      from ${stagedProducts}, jsonb_to_recordset(codes) as listed(scheme text, code text)`);
    await recordPrices(tx, day);
    await lastPublishedId.write(tx, lastId);
  });
  // Searches plan badly on a smaller catalogue's statistics, or a text index with entries to merge.
  for (const table of [products, productSearch, productCodes, searchWords, priceHistory]) {
    await db.execute(sql`vacuum analyze ${table}`);
    await breathe();
  }
}

async function recordPrices(tx: Db, day: string): Promise<void> {
  await tx.execute(sql`
    insert into ${priceHistory} (product_id, day, pvp, previous_pvp)
    select product_id, ${day}::date, pvp,
      (select pvp from ${priceHistory} where product_id = staged.product_id and day < ${day}
        order by day desc limit 1)
    from ${stagedProducts} as staged where pvp is not null
    on conflict (product_id, day) do update set pvp = excluded.pvp
    where price_history.pvp <> excluded.pvp`);
  // An older list, imported after a newer one, is what that one changed from.
  await tx.execute(sql`
    update ${priceHistory} as later set previous_pvp = staged.pvp
    from ${stagedProducts} as staged
    where later.product_id = staged.product_id and staged.pvp is not null and later.day > ${day}
      and not exists (select from ${priceHistory}
        where product_id = later.product_id and day > ${day} and day < later.day)`);
}

/** Lays each staged object over its row, leaving the columns that it does not name. */
function overlay(table: PgTable, key: string, staged: 'changes' | 'search'): SQL {
  const others = Object.keys(getTableColumns(table)).filter((name) => name !== key);
  const columns = sql.raw(others.map((name) => `"${toSnakeCase(name)}"`).join(', '));
  const changes = stagedProducts[staged];
  return sql`
    update ${table} as target
    set (${columns}) = (select ${columns} from jsonb_populate_record(target, ${changes}))
    from ${stagedProducts}
    where target.${sql.raw(toSnakeCase(key))} = ${stagedProducts.productId}
      and ${changes} is not null`;
}
