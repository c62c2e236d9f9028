/** Watches one list's prices: holds those past the limits, counts the rest, and notes how to undo them. */
import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/Database';
import { idList, insertMany } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import { Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import type { Neighbours, Priced } from '../import/planPrice';
import { recordList, type PriceList } from '../import/priceLists';
import { Staging } from '../import/Staging';
import { lastPriceImport, priceLimits, type PriceLimits } from './settings';
import { dropOtherSteps, stepOf, storeSteps } from './steps';
import { heldPrices, type PriceStep } from './tables';

type Held = typeof heldPrices.$inferSelect;

export class PriceGuard {
  readonly counts = { rose: 0, fell: 0, stayed: 0, held: 0 };
  private readonly importId = randomUUID();
  private readonly steps: PriceStep[] = [];
  private readonly newlyHeld: Held[] = [];
  /** The products whose held price this list replaces. */
  private readonly released: number[] = [];

  private constructor(
    private readonly tally: Tally,
    private readonly day: string,
    private readonly limits: PriceLimits,
    private readonly heldBefore: ReadonlyMap<number, Held>,
  ) {}

  static async open(db: Db, tally: Tally, day: string): Promise<PriceGuard> {
    const held = await db.select().from(heldPrices);
    return new PriceGuard(
      tally,
      day,
      await priceLimits.read(db),
      new Map(held.map((row) => [row.productId, row])),
    );
  }

  /** Whether the price may go on sale. A product that is off sale is compared with its last price. */
  admits(row: number, product: Priced, pvp: number | null, history: Neighbours): boolean {
    const lastPvp = product.pvp ?? history.inEffect?.pvp;
    if (pvp && lastPvp && this.isPastLimits(lastPvp, pvp)) {
      this.hold(row, {
        productId: product.id,
        day: this.day,
        pvp,
        lastPvp,
        standingPvp: product.pvp,
        importId: this.importId,
      });
      return false;
    }
    if (pvp && lastPvp) this.counts[pvp > lastPvp ? 'rose' : pvp < lastPvp ? 'fell' : 'stayed']++;
    if (pvp !== product.pvp) this.steps.push(stepOf(product, this.day, pvp, history));
    if (this.mayReplaceHeld(product.id)) this.released.push(product.id);
    return true;
  }

  noteFirstPrice(id: number, pvp: number): void {
    this.steps.push(stepOf({ id, pvp: null, pricedOn: null }, this.day, pvp, {}));
  }

  /** A list that only repeats what is stored leaves the one before it as the one to undo. */
  async stage(db: Db, staging: Staging, list: PriceList, now: Date): Promise<void> {
    const { importId: id, day, steps, newlyHeld, released } = this;
    await storeSteps(db, id, steps);
    staging.atPublish.push(async (tx) => {
      const listDigest = await recordList(tx, list);
      if (released.length > 0)
        await tx.delete(heldPrices).where(sql`${heldPrices.productId} = any(${idList(released)})`);
      if (steps.length + newlyHeld.length === 0) return;
      await insertMany(tx, heldPrices, newlyHeld);
      await dropOtherSteps(tx, id);
      await lastPriceImport.write(tx, {
        id,
        importedAt: now.toISOString(),
        day,
        changed: steps.length,
        listDigest,
      });
    });
  }

  private isPastLimits(lastPvp: number, pvp: number): boolean {
    const { fallPercent, risePercent } = this.limits;
    return pvp * 100 < lastPvp * (100 - fallPercent) || pvp * 100 > lastPvp * (100 + risePercent);
  }

  private mayReplaceHeld(id: number): boolean {
    const held = this.heldBefore.get(id);
    return !!held && held.day <= this.day;
  }

  private hold(row: number, held: Held): void {
    const [before, after] = [held.lastPvp, held.pvp].map(formatCentavos);
    this.counts.held++;
    this.tally.warn(
      row,
      say(
        `The price would go from ${before} to ${after}, so it is held until it is accepted.`,
        `El precio pasaría de ${before} a ${after}, así que queda retenido hasta que lo aceptes.`,
      ),
    );
    const earlier = this.heldBefore.get(held.productId);
    const isRepeat = earlier?.pvp === held.pvp && earlier.standingPvp === held.standingPvp;
    if (isRepeat || (earlier && !this.mayReplaceHeld(held.productId))) return;
    if (earlier) this.released.push(held.productId);
    this.newlyHeld.push(held);
    this.tally.storesMore = true;
  }
}
