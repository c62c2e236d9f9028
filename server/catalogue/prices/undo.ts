/** Puts back the prices that the last list replaced. Orders keep the prices that they were placed at. */
import { eq, sql } from 'drizzle-orm';
import type { OutputOf } from '../../../src/core/contract/endpoint';
import { undoPriceImport } from '../../../src/core/contract/operator/prices';
import type { Db } from '../../platform/database/Database';
import { idList, only, recordset } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { pricesUndone } from '../events';
import { forgetList } from '../import/priceLists';
import { stageAndPublish } from '../import/stageAndPublish';
import { priceHistory, products } from '../tables';
import { checkLastImport, lastPriceImport } from './settings';
import { heldPrices, priceSteps, type PriceStep } from './tables';

export async function undoLastImport(
  gateway: Gateway,
  seenId?: string,
): Promise<OutputOf<typeof undoPriceImport>> {
  const { db, now } = gateway;
  await checkLastImport(db, seenId);
  const last = await lastPriceImport.read(db);
  if (!last)
    throw notFound(
      say('There is no price import to undo.', 'No hay una lista de precios para deshacer.'),
    );
  if (last.undone) return { ...last.undone, repeated: true };

  const undone = { restored: 0, kept: 0 };
  await stageAndPublish(gateway, 'products', async (staging) => {
    const isOwn = eq(priceSteps.importId, last.id);
    for (const { id } of await db.select({ id: priceSteps.id }).from(priceSteps).where(isOwn)) {
      const { steps } = only(await db.select().from(priceSteps).where(eq(priceSteps.id, id)));
      const inEffect = await stillInEffect(db, steps);
      undone.restored += inEffect.length;
      undone.kept += steps.length - inEffect.length;
      await staging.store({
        changes: inEffect.map(([id, , , pvp, pricedOn]) => ({ id, fields: { pvp, pricedOn } })),
      });
      staging.atPublish.push((tx) => restoreHistory(tx, inEffect));
    }
    staging.atPublish.push(async (tx) => {
      if (last.listDigest) await forgetList(tx, last.listDigest, last.day);
      await tx.delete(heldPrices).where(eq(heldPrices.importId, last.id));
      await tx.delete(priceSteps);
      await lastPriceImport.write(tx, { ...last, undone });
      const data = { count: undone.restored };
      await pricesUndone.publish(tx, { kunnr: null, now: now(), data, after: data });
    });
  });
  return { ...undone, repeated: false };
}

/** A price that was edited since the import is not undone. */
async function stillInEffect(db: Db, steps: readonly PriceStep[]): Promise<PriceStep[]> {
  const rows = await db
    .select({ id: products.id, pvp: products.pvp, pricedOn: products.pricedOn })
    .from(products)
    .where(sql`${products.id} = any(${idList(steps.map(([id]) => id))})`);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return steps.filter(
    ([id, day, pvp]) => byId.get(id)?.pvp === pvp && byId.get(id)?.pricedOn === day,
  );
}

async function restoreHistory(tx: Db, steps: readonly PriceStep[]): Promise<void> {
  const rows = steps.map(([id, day, , , , corrected]) => ({ id, day, corrected }));
  const undone = recordset(rows, 'undone', 'id bigint, day date, corrected bigint');
  const isItsRow = sql`product_id = undone.id and price_history.day = undone.day and product_id = any(${idList(rows.map(({ id }) => id))})`;
  await tx.execute(
    sql`delete from ${priceHistory} using ${undone} where ${isItsRow} and corrected is null`,
  );
  await tx.execute(
    sql`update ${priceHistory} set pvp = corrected from ${undone} where ${isItsRow} and corrected is not null`,
  );
}
