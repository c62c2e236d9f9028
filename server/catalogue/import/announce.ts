import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import { catalogueChanged } from '../events';
import { products, stagedProducts } from '../tables';

/** Writes the event for the staged changes. Call it before they are laid over the products. */
export async function announceStaged(tx: Db, now: Date): Promise<void> {
  const counts = only(
    await query<{ changed: number; repriced: number; restocked: number[] }>(
      tx,
      sql`select count(*) as changed, count(*) filter (where changes ? 'pvp') as repriced,
            coalesce(jsonb_agg(id) filter (where changes ? 'stock' and stock < pack_size
              and coalesce((changes ->> 'stock')::int >= pack_size, true)), '[]') as restocked
          from ${stagedProducts} join ${products} on id = product_id where changes is not null`,
    ),
  );
  if (counts.changed === 0) return;
  await catalogueChanged.publish(tx, { kunnr: null, now, data: { kind: 'products', ...counts } });
}
