/** What an offers file does to the offers that have a later start or an audience. */
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { idList, insertMany } from '../../platform/database/sql';
import type { Difference } from '../../platform/imports/Changes';
import { groupBy } from '../../platform/sums';
import { FOR_EVERYONE } from '../discounts/keys';
import { describeAudience } from '../discounts/wording';
import { offerRules, type OfferRule } from './tables';
import { describeOffer } from './wording';
import type { Offer } from './readOffers';

type Rule = Offer['rule'];

/** An offer that holds now for everyone is kept on its product, and not as a rule. */
export function isProductsOwn({ rule, hasStarted }: Offer): boolean {
  return hasStarted && rule.audience === FOR_EVERYONE;
}

export class RuleChanges {
  private readonly removed: number[] = [];
  private readonly added: Rule[] = [];
  private stored = new Map<string, OfferRule[]>();

  constructor(private readonly today: string) {}

  /** Reads the stored rules that `plan` will compare these offers with. */
  async load(db: Db, offers: readonly Offer[]): Promise<void> {
    const ids = idList(offers.map(({ rule }) => rule.productId));
    this.stored = groupBy(
      await db
        .select()
        .from(offerRules)
        .where(sql`${offerRules.productId} = any(${ids})`),
      keyOf,
    );
  }

  /** An offer that has started replaces all that have. One that is ahead replaces that of its day. */
  plan(offer: Offer): Difference[] {
    const { rule, hasStarted } = offer;
    const replaced = (this.stored.get(keyOf(rule)) ?? []).filter(({ startsOn }) =>
      hasStarted ? (startsOn ?? this.today) <= this.today : startsOn === rule.startsOn,
    );
    const given = isProductsOwn(offer) || rule.tiers.length === 0 ? [] : [rule];
    const [before = null, after = null] = [replaced, given].map(
      (rules) => rules.map(describeOffer).join(' · ') || null,
    );
    if (before === after) return [];
    this.removed.push(...replaced.map(({ id }) => id));
    this.added.push(...given);
    return [{ field: `Oferta: ${describeAudience(rule)}`, before, after }];
  }

  async store(tx: Db): Promise<void> {
    if (this.removed.length > 0)
      await tx.delete(offerRules).where(sql`${offerRules.id} = any(${idList(this.removed)})`);
    await insertMany(tx, offerRules, this.added);
    // A plan that was made for an empty table would read all of it for each product.
    if (this.added.length > 0) await tx.execute(sql`analyze ${offerRules}`);
  }
}

function keyOf({ productId, audience }: Rule): string {
  return `${productId} ${audience}`;
}
