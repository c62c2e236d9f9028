import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { Db } from '../../platform/database/Database';
import { only, pageWindow, query } from '../../platform/database/sql';
import type { List } from '../../platform/lists';

/** One page of an ordered query's rows and their count, running its sums only once. */
export async function summedList<Row>(
  db: Db,
  rows: SQL,
  page: Partial<PageSetting> | undefined,
): Promise<List<Row>> {
  const { limit, offset } = pageWindow(page);
  return only(
    await query(
      db,
      sql`with found as materialized (${rows})
        select (select count(*) from found)::int as "totalRows",
          (select coalesce(jsonb_agg(page), '[]')
            from (select * from found limit ${limit} offset ${offset}) page) as "rowList"`,
    ),
  );
}

/** A sum of centavos, as pesos. */
export function pesosIn(centavos: SQLWrapper): SQL {
  return sql`(coalesce(sum(${centavos}), 0)::numeric / 100)`;
}
