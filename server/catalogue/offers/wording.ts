/** An offer in words, for staff. */
import { eq } from 'drizzle-orm';
import { formatDate } from '../../../src/core/rules/format';
import type { Db } from '../../platform/database/Database';
import { describeAudience } from '../discounts/wording';
import { writeTier } from '../import/productChanges';
import { products } from '../tables';
import { offerRules, type OfferRule } from './tables';

type Described = Pick<OfferRule, 'tiers' | 'isTransfer' | 'startsOn' | 'endsOn'>;

export function describeOffer({ tiers, isTransfer, startsOn, endsOn }: Described): string {
  const parts = [
    tiers.map(writeTier).join('; '),
    isTransfer && 'transfer',
    startsOn && `desde el ${formatDate(startsOn)}`,
    endsOn && `hasta el ${formatDate(endsOn)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** A product's offers that hold or will. */
export async function describeOffersOf(
  db: Db,
  product: typeof products.$inferSelect,
  today: string,
): Promise<string[]> {
  const { id, offerTiers: tiers, offerEndsOn: endsOn, isTransfer } = product;
  const own = { kunnr: null, customerGroup: null, startsOn: null, tiers, endsOn, isTransfer };
  const rules = await db
    .select()
    .from(offerRules)
    .where(eq(offerRules.productId, id))
    .orderBy(offerRules.audience, offerRules.startsOn);
  return [own, ...rules]
    .filter((offer) => offer.tiers.length > 0 && (offer.endsOn ?? today) >= today)
    .map((offer) => `${describeAudience(offer)}: ${describeOffer(offer)}`);
}
