/** Makes two stored products one. The duplicate's row stays, so that its id still names the product. */
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import { mergeProducts } from '../../../src/core/contract/operator/products';
import { pharmacies } from '../../accounts/tables';
import type { Db } from '../../platform/database/Database';
import { recordset } from '../../platform/database/sql';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { productMerged } from '../events';
import { oneProduct, productsOfCodes } from '../productsOfCodes';
import { lockStock } from '../stock';
import { products } from '../tables';
import { fullName } from '../toProductRow';
import { moveCatalogueRows } from './moveCatalogueRows';
import { checkMergeable, moveHistory } from './moveHistory';

type Given = InputOf<typeof mergeProducts>['pairs'];
type Stored = typeof products.$inferSelect;

/** Gives how many were merged. */
export async function merge(tx: Db, given: Given, now: Date): Promise<number> {
  const pairs = await resolvePairs(tx, given);
  if (pairs.length === 0) return 0;
  const ids = pairs.flatMap(({ duplicate, kept }) => [duplicate, kept]);

  // As an order locks: its pharmacy, then its products. No cart or order can change meanwhile.
  await tx.execute(sql`select from ${pharmacies} order by kunnr for no key update`);
  await lockStock(tx, null, ids);
  const stored = new Map(
    (await tx.select().from(products).where(inArray(products.id, ids))).map((row) => [row.id, row]),
  );
  const merging = recordset(pairs, 'pair', 'duplicate bigint, kept bigint');
  for (const { duplicate, kept } of pairs)
    checkKept(stored.get(kept) as Stored, stored.get(duplicate) as Stored);
  await checkMergeable(tx, merging);
  await moveHistory(tx, merging);
  await moveCatalogueRows(tx, merging);

  for (const pair of pairs) {
    const [duplicate, kept] = [pair.duplicate, pair.kept].map((id) => stored.get(id)) as [
      Stored,
      Stored,
    ];
    await tx.update(products).set(completed(kept, duplicate)).where(eq(products.id, kept.id));
    const data = { productId: kept.id, duplicateId: duplicate.id, name: fullName(kept) };
    await productMerged.publish(tx, {
      kunnr: null,
      now,
      data,
      after: { duplicate: `${fullName(duplicate)} (${duplicate.id})` },
    });
  }
  await redirect(tx, merging);
  return pairs.length;
}

async function resolvePairs(tx: Db, given: Given): Promise<{ duplicate: number; kept: number }[]> {
  if (given.length > MAX_PAGE_SIZE)
    throw invalid(
      say(
        `Merge at most ${MAX_PAGE_SIZE} pairs at once.`,
        `Uní hasta ${MAX_PAGE_SIZE} pares por vez.`,
      ),
    );
  const productsOf = await productsOfCodes(
    tx,
    given.flatMap(({ duplicate, kept }) => [duplicate, kept]),
  );
  const idOf = (code: string): number => oneProduct(code, productsOf(code));
  const pairs = given
    .map((pair) => ({ duplicate: idOf(pair.duplicate), kept: idOf(pair.kept) }))
    .filter(({ duplicate, kept }) => duplicate !== kept);
  if (new Set(pairs.flatMap(({ duplicate, kept }) => [duplicate, kept])).size < pairs.length * 2) {
    throw invalid(
      say(
        'A product is in two pairs. Merge those one after the other.',
        'Hay un producto en dos pares. Unilos de a uno.',
      ),
    );
  }
  return pairs;
}

function checkKept(kept: Stored, duplicate: Stored): void {
  if (!kept.isRetired || duplicate.isRetired) return;
  const name = fullName(kept);
  throw invalid(
    say(
      `${name} is retired. Keep the other product, or restore it first.`,
      `${name} está discontinuado. Conservá el otro producto, o volvé a venderlo primero.`,
    ),
  );
}

/** What the kept product lacks, it takes. Two stock figures may count the same boxes, so they are not added. */
function completed(kept: Stored, duplicate: Stored): Partial<Stored> {
  const { pvp, pricedOn, taxRate, isZeroRated } =
    kept.pvp === null && duplicate.pvp !== null ? duplicate : kept;
  const { stock, centreStock } = kept.stock === null ? duplicate : kept;
  const { offerTiers, offerEndsOn, isTransfer } = kept.offerTiers.length === 0 ? duplicate : kept;
  return {
    ...{
      pvp,
      pricedOn,
      taxRate,
      isZeroRated,
      stock,
      centreStock,
      offerTiers,
      offerEndsOn,
      isTransfer,
    },
    gtin: kept.gtin ?? duplicate.gtin,
    monthlyCap: kept.monthlyCap ?? duplicate.monthlyCap,
    isCool: kept.isCool || duplicate.isCool,
    isTraceable: kept.isTraceable || duplicate.isTraceable,
    needsVale: kept.needsVale || duplicate.needsVale,
  };
}

/** Whatever pointed at a duplicate, and the duplicate itself, now points at the kept product. */
async function redirect(tx: Db, merging: SQL): Promise<void> {
  await tx.execute(sql`
    update ${products} set is_retired = true, merged_into = kept, successor_id = kept, pvp = null, offer_tiers = '[]'
    from ${merging} where id = duplicate`);
  await tx.execute(
    sql`update ${products} set merged_into = kept from ${merging} where merged_into = duplicate`,
  );
  await tx.execute(
    sql`update ${products} set successor_id = nullif(kept, id) from ${merging} where successor_id = duplicate`,
  );
}
