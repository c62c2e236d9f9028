import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import type { DataOf } from '../../platform/events';
import { catalogueChanged } from '../events';
import { lastPublishedId } from '../published';
import { settleSales, stageSold } from '../stockFigures/settleSales';
import { productCodes, products, productSearch, stagedProducts } from '../tables';
import { publishHistory } from './owedHistory';
import type { Staging } from './Staging';

export type CatalogueImport = DataOf<typeof catalogueChanged>['kind'];

interface Publication {
  kind: CatalogueImport;
  staging: Staging;
  now: Date;
}

/** Makes every staged change and new product visible at once. */
export async function publish(db: Db, publication: Publication): Promise<void> {
  const { counts, lastAddedId, stockFile } = publication.staging;
  const hasSales = stockFile !== undefined && (await stageSold(db, stockFile));
  const hasChanges = hasSales || publication.staging.fields.size > 0;
  if (hasSales || counts.staged > 0) await db.execute(sql`analyze ${stagedProducts}`);
  await db.transaction(async (tx) => {
    if (counts.reworded > 0) await replaceEntries(tx);
    if (counts.recoded > 0) await replaceCodes(tx);
    if (counts.prices > 0) await publishHistory(tx, counts.prices);
    for (const write of publication.staging.atPublish) await write(tx);
    // As late as can be, since orders for these products wait from here to the commit.
    if (hasChanges) await changeProducts(tx, publication);
    if (lastAddedId) await lastPublishedId.write(tx, lastAddedId);
  });
}

async function replaceEntries(tx: Db): Promise<void> {
  await tx.execute(sql`
    update ${productSearch} as stored
    set (words, extras, name_key, lab_key, likeness, box_count, is_retired, version) =
      (fresh.words, fresh.extras, fresh.name_key, fresh.lab_key, fresh.likeness, fresh.box_count, fresh.is_retired, fresh.version)
    from ${stagedProducts} as staged, jsonb_populate_record(null::${productSearch}, search) as fresh
    where stored.product_id = staged.product_id and search is not null`);
}

async function replaceCodes(tx: Db): Promise<void> {
  await tx.execute(sql`
    delete from ${productCodes}
    where product_id in (select product_id from ${stagedProducts} where codes is not null)`);
  await tx.execute(sql`
    insert into ${productCodes} (product_id, scheme, code, is_alias)
    select product_id, scheme, code, coalesce("isAlias", false)
    from ${stagedProducts}, jsonb_to_recordset(codes) as listed(scheme text, code text, "isAlias" boolean)`);
}

async function changeProducts(tx: Db, { kind, staging, now }: Publication): Promise<void> {
  const { stockFile } = staging;
  const asStaged = await lockChanged(tx);
  const isSettled = stockFile && (await settleSales(tx, stockFile, staging));
  const { changed, restocked } = isSettled ? await lockChanged(tx) : asStaged;
  const assignments = Object.entries(getTableColumns(products))
    .filter(([field]) => staging.fields.has(field))
    .map(([, column]) => sql`${sql.identifier(toSnakeCase(column.name))} = ${staged(column)}`);
  if (assignments.length === 0) return;
  await tx.execute(sql`
    update ${products} set ${sql.join(assignments, sql`, `)}
    from ${stagedProducts} where id = product_id and changes is not null`);
  if (changed === 0) return;
  const repriced = kind === 'offers' ? changed : staging.counts.repriced;
  const data = { kind, changed, repriced, restocked };
  await catalogueChanged.publish(tx, { kunnr: null, now, data });
}

/**
 * Locks the changing products in id order, as orders do. Gives how many of them buyers will see
 * change, and those that come back in stock.
 */
async function lockChanged(tx: Db): Promise<{ changed: number; restocked: number[] }> {
  const lastId = await lastPublishedId.read(tx);
  const rows = await query<{ changed: number; restocked: number[] }>(
    tx,
    sql`select count(*) filter (where shows) as changed,
          coalesce(jsonb_agg(id) filter (where is_back), '[]') as restocked
        from (
          select id, changes - 'priced_on' <> '{}' as shows, ${isBackInStock()} as is_back
          from ${products} join ${stagedProducts} on id = product_id
          where changes is not null and id + 0 <= ${lastId}
          order by id for no key update of ${products}
        ) as locked`,
  );
  return only(rows);
}

/** Whether the shared figure, or any centre's, goes from less than a pack to enough. */
function isBackInStock(): SQL {
  const byCentre = staged(products.centreStock);
  const isBack = (before: SQL, after: SQL): SQL =>
    sql`(${before} < pack_size and coalesce(${after} >= ${staged(products.packSize)}, true))`;
  const figure = (figures: SQL, shared: SQL): SQL =>
    sql`coalesce((${figures} ->> centre)::int, ${shared})`;
  const shared = staged(products.stock);
  return sql`case when centre_stock is null and ${byCentre} is null then ${isBack(sql`stock`, shared)}
    else exists (
      select from jsonb_object_keys(coalesce(${byCentre}, centre_stock)) as centre
      where ${isBack(figure(sql`centre_stock`, sql`stock`), figure(byCentre, shared))}) end`;
}

/** A product's column as it will be. */
function staged(column: PgColumn): SQL {
  const name = toSnakeCase(column.name);
  const given = sql.raw(`(changes ->> '${name}')::${column.getSQLType()}`);
  return sql`case when changes ? ${sql.raw(`'${name}'`)} then ${given} else ${column} end`;
}
