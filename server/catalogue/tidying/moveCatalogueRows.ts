/** Gives a duplicate's codes, rules, pictures and past prices to the kept product, whose own win. */
import { sql, type SQL } from 'drizzle-orm';
import { nameChoices } from '../../orderFiles/tables';
import type { Db } from '../../platform/database/Database';
import { discountRules } from '../discounts/tables';
import { favorites, productLinks } from '../marks/tables';
import { offerRules } from '../offers/tables';
import { heldPrices } from '../prices/tables';
import { priceHistory, productCodes, productImages, products, productSearch } from '../tables';
import { moveUnlessHeld } from './moveHistory';

export async function moveCatalogueRows(tx: Db, merging: SQL): Promise<void> {
  await moveCodes(tx, merging);
  await moveUnlessHeld(tx, merging, favorites, ['user_id']);
  await moveUnlessHeld(tx, merging, productLinks, ['kunnr', 'code']);
  await moveUnlessHeld(tx, merging, nameChoices, ['kunnr', 'name']);
  await moveUnlessHeld(tx, merging, productImages, []);
  await moveUnlessHeld(tx, merging, offerRules, ['audience']);
  await moveUnlessHeld(tx, merging, discountRules, ['audience']);
  // As `targetOf` writes it.
  await tx.execute(
    sql`update ${discountRules} set target = 'product ' || kept from ${merging} where product_id = kept`,
  );
  await movePastPrices(tx, merging);
  for (const table of [productSearch, heldPrices]) {
    await tx.execute(sql`delete from ${table} using ${merging} where product_id = duplicate`);
  }
}

/** A product has one main code of each kind, but for troqueles. */
async function moveCodes(tx: Db, merging: SQL): Promise<void> {
  await tx.execute(sql`
    insert into ${productCodes} (product_id, scheme, code, is_alias)
    select kept, scheme, code, is_alias or scheme <> 'troquel' and exists (
      select from ${productCodes} as own where own.product_id = kept and own.scheme = moved.scheme and not own.is_alias)
    from ${merging} join ${productCodes} as moved on product_id = duplicate
    on conflict (code, scheme, product_id) do update set is_alias = product_codes.is_alias and excluded.is_alias`);
  await tx.execute(sql`delete from ${productCodes} using ${merging} where product_id = duplicate`);
}

/** Those from before the kept product's first price, or all of them if it takes the duplicate's price. */
async function movePastPrices(tx: Db, merging: SQL): Promise<void> {
  await tx.execute(sql`
    insert into ${priceHistory} (product_id, day, pvp)
    select kept, day, moved.pvp from ${merging} join ${priceHistory} as moved on product_id = duplicate
    where day < all(select day from ${priceHistory} where product_id = kept)
      or (select pvp is null from ${products} where id = kept)
    on conflict do nothing`);
  await tx.execute(sql`delete from ${priceHistory} using ${merging} where product_id = duplicate`);
  await tx.execute(sql`
    update ${priceHistory} as stored set previous_pvp = chained.previous from (
      select product_id, day, lag(pvp) over (partition by product_id order by day) as previous
      from ${merging} join ${priceHistory} on product_id = kept) as chained
    where stored.product_id = chained.product_id and stored.day = chained.day and previous_pvp is distinct from previous`);
}
