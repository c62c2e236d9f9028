/** The record of the last price import, from which it is undone. */
import { ne } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { batchesOf } from '../../platform/imports/batchesOf';
import type { Neighbours, Priced } from '../import/planPrice';
import { priceSteps, type PriceStep } from './tables';

const STEPS_IN_A_ROW = 2000;

export function stepOf(
  product: Priced,
  day: string,
  pvp: number | null,
  { inEffect }: Neighbours,
): PriceStep {
  return [
    product.id,
    day,
    pvp,
    product.pvp,
    product.pricedOn,
    inEffect?.day === day ? inEffect.pvp : null,
  ];
}

export async function storeSteps(
  db: Db,
  importId: string,
  all: readonly PriceStep[],
): Promise<void> {
  for await (const steps of batchesOf(all, STEPS_IN_A_ROW)) {
    await db.insert(priceSteps).values({ importId, steps: [...steps] });
  }
}

export async function dropOtherSteps(tx: Db, importId: string): Promise<void> {
  await tx.delete(priceSteps).where(ne(priceSteps.importId, importId));
}
