import { sql, type SQL } from 'drizzle-orm';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { Duplicate } from '../../../src/core/contract/operator/products';
import { printedBarcode } from '../../../src/core/rules/codes';
import type { Db } from '../../platform/database/Database';
import { pageWindow, query } from '../../platform/database/sql';
import type { List } from '../../platform/lists';
import { toNamedProduct } from '../editing/listedProduct';
import { isPublished } from '../published';
import { productCodes, products } from '../tables';

type Named = Parameters<typeof toNamedProduct>[0];
type Found = Omit<Duplicate, 'duplicate' | 'kept'> & {
  duplicate: Named;
  kept: Named;
  totalRows: number;
};

const mainCodeOf = (id: SQL, scheme: string): SQL =>
  sql`(select min(code) from ${productCodes} as own where own.product_id = ${id} and own.scheme = ${scheme} and not own.is_alias)`;

/** Each holder of a shared code, beside the one that would be kept. A replaced barcode is not shared. */
const PAIRS = sql`
  with held as not materialized (
    select scheme, code, product_id as id from ${productCodes}
    where (scheme = 'alfabeta' or scheme = 'gtin' and not is_alias) and ${isPublished(productCodes.productId)}
  ), holders as (
    select scheme, code, id, holders, ${mainCodeOf(sql`id`, 'own')} as own_code, ${mainCodeOf(sql`id`, 'alfabeta')} as number
    from held join (select scheme, code, count(*) as holders from held group by 1, 2 having count(*) > 1) as shared using (scheme, code)
  ), paired as (
    select *, first_value(id) over best as kept, first_value(own_code) over best as kept_code, first_value(number) over best as kept_number
    from holders window best as (partition by scheme, code order by own_code is null, id)
  )
  select distinct on (id, kept) id, kept, scheme, code,
    scheme = 'alfabeta' and holders = 2 and own_code is null and kept_code is not null as is_sure
  from paired
  where id <> kept and (scheme = 'alfabeta' or coalesce(number = kept_number, true))
  order by id, kept, scheme`;

/** Two Alfabeta numbers are two products, even under one barcode. */
export async function listDuplicates(
  db: Db,
  page?: Partial<PageSetting>,
): Promise<List<Duplicate>> {
  const { limit, offset } = pageWindow(page);
  const named = (id: SQL): SQL =>
    sql`(select jsonb_build_object('id', id, 'name', name, 'presentation', presentation) from ${products} where products.id = ${id})`;
  const rows = await query<Found>(
    db,
    sql`select ${named(sql`pair.id`)} as duplicate, ${named(sql`pair.kept`)} as kept, scheme, code, is_sure as "isSure", total as "totalRows"
      from (select *, count(*) over () as total from (${PAIRS}) as pairs order by is_sure desc, id, kept limit ${limit} offset ${offset}) as pair`,
  );
  const rowList = rows.map(({ duplicate, kept, scheme, code, isSure }) => ({
    duplicate: toNamedProduct(duplicate),
    kept: toNamedProduct(kept),
    scheme,
    code: scheme === 'gtin' ? printedBarcode(code) : code,
    isSure,
  }));
  return { rowList, totalRows: rows[0]?.totalRows ?? 0 };
}
