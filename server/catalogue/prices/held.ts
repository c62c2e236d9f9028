/** The prices that wait for a person. */
import { and, count, eq, not, sql } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { PageSetting } from '../../../src/core/contract/fields';
import { acceptPrices, type HeldPrice } from '../../../src/core/contract/operator/prices';
import { toPesos } from '../../../src/core/rules/money';
import type { Db } from '../../platform/database/Database';
import { idList, only, pageWindow } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import type { Gateway } from '../../platform/Gateway';
import { batchesOf } from '../../platform/imports/batchesOf';
import { groupBy } from '../../platform/sums';
import { dayAt } from '../../platform/time';
import { pricesAccepted, pricesDiscarded } from '../events';
import { findNeighbours, planPrice } from '../import/planPrice';
import { stageAndPublish } from '../import/stageAndPublish';
import { oneProduct, productsOfCodes } from '../productsOfCodes';
import { products } from '../tables';
import { fullName } from '../toProductRow';
import { checkLastImport, lastPriceImport } from './settings';
import { stepOf, storeSteps } from './steps';
import { heldPrices, type PriceStep } from './tables';

type Decision = InputOf<typeof acceptPrices>;
type Waiting = { held: typeof heldPrices.$inferSelect; product: typeof products.$inferSelect };

/** A price set since, by hand or by a list, makes the held one obsolete. */
const STILL_WAITS = and(
  eq(products.id, heldPrices.productId),
  sql`${products.pvp} is not distinct from ${heldPrices.standingPvp}`,
  not(products.isRetired),
);

/** The audit trail names this many of one decision's prices. */
const AUDITED = 50;

export async function countHeld(db: Db): Promise<number> {
  return only(await db.select({ count: count() }).from(heldPrices).innerJoin(products, STILL_WAITS))
    .count;
}

/** The steepest change first. */
export async function listHeld(db: Db, page?: Partial<PageSetting>): Promise<HeldPrice[]> {
  const { limit, offset } = pageWindow(page);
  const rows = await db
    .select({ held: heldPrices, product: products })
    .from(heldPrices)
    .innerJoin(products, STILL_WAITS)
    .orderBy(sql`abs(ln(${heldPrices.pvp}::float / ${heldPrices.lastPvp})) desc`, products.id)
    .limit(limit)
    .offset(offset);
  return rows.map(({ held, product }) => ({
    idProduct: String(product.id),
    productName: fullName(product),
    day: held.day,
    lastPrice: toPesos(held.lastPvp),
    price: toPesos(held.pvp),
  }));
}

export async function discardHeld({ db, now }: Gateway, decision: Decision): Promise<number> {
  const chosen = await chosenBy(db, decision);
  if (chosen.length > 0) await db.transaction((tx) => settle(tx, pricesDiscarded, chosen, now()));
  return chosen.length;
}

export async function acceptHeld(gateway: Gateway, decision: Decision): Promise<number> {
  const { db, now } = gateway;
  const chosen = await chosenBy(db, decision);
  if (chosen.length === 0) return 0;
  const last = await lastPriceImport.read(db);
  await stageAndPublish(gateway, 'products', async (staging) => {
    const steps: PriceStep[] = [];
    for (const [day, ofDay] of groupBy(chosen, dayOf)) {
      for await (const batch of batchesOf(ofDay)) {
        const history = await findNeighbours(
          db,
          batch.map(({ product }) => product.id),
          day,
        );
        const calendar = { day, today: dayAt(now()), laterLists: [] };
        const prices = batch.flatMap(({ held, product }) => {
          const neighbours = history.get(product.id) ?? {};
          if (held.importId === last?.id) steps.push(stepOf(product, day, held.pvp, neighbours));
          return planPrice(calendar, product, held.pvp, neighbours).prices;
        });
        const changes = batch.map(({ held }) => ({
          id: held.productId,
          fields: { pvp: held.pvp, pricedOn: day },
        }));
        await staging.store({ changes, prices });
      }
    }
    staging.atPublish.push(async (tx) => {
      await settle(tx, pricesAccepted, chosen, now());
      if (!last) return;
      // Undoing a list undoes what was accepted of it.
      await storeSteps(tx, last.id, steps);
      await lastPriceImport.write(tx, { ...last, changed: last.changed + steps.length });
    });
  });
  return chosen.length;
}

/** Its list's day, unless the price that it replaces is dated later. */
function dayOf({ held, product: { pricedOn } }: Waiting): string {
  return pricedOn && pricedOn > held.day ? pricedOn : held.day;
}

async function chosenBy(db: Db, { codes, version }: Decision): Promise<Waiting[]> {
  await checkLastImport(db, version);
  const productsOf = await productsOfCodes(db, codes ?? []);
  const ids = codes?.map((code) => oneProduct(code, productsOf(code)));
  return db
    .select({ held: heldPrices, product: products })
    .from(heldPrices)
    .innerJoin(products, STILL_WAITS)
    .where(ids && sql`${products.id} = any(${idList(ids)})`)
    .orderBy(products.id);
}

async function settle(
  tx: Db,
  event: typeof pricesAccepted,
  chosen: readonly Waiting[],
  now: Date,
): Promise<void> {
  await tx
    .delete(heldPrices)
    .where(sql`${heldPrices.productId} = any(${idList(chosen.map(({ product }) => product.id))})`);
  const pricesIn = (field: 'lastPvp' | 'pvp'): object =>
    Object.fromEntries(
      chosen
        .slice(0, AUDITED)
        .map(({ held, product }) => [
          `${fullName(product)} (${product.id})`,
          formatCentavos(held[field]),
        ]),
    );
  const data = { count: chosen.length };
  await event.publish(tx, {
    kunnr: null,
    now,
    data,
    before: pricesIn('lastPvp'),
    after: { ...data, ...pricesIn('pvp') },
  });
}
