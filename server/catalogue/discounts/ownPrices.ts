/** A pharmacy's price for a product, before any offer and before tax. */
import { sql } from 'drizzle-orm';
import { discounted } from '../../../src/core/rules/price';
import type { Pharmacy } from '../../accounts/caller';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { audiencesOf, targetsOf, type Priced } from './keys';
import { discountRules, type DiscountRule } from './tables';

/** What a rule gives. A customer's general discount is one too. */
export type Discount = Pick<DiscountRule, 'percentage' | 'netPrice'> & { id?: number };

type Found = Discount & Pick<DiscountRule, 'audience' | 'target'>;

/**
 * Each target's best rule, by its own lookup: given a list, the embedded engine walks the whole index.
 * An audience costs a lookup for each target, so those with no rule at all are left out first.
 */
const selectRules = preparedQuery<Found, { audiences: string[]; targets: string[]; day: string }>(
  'discounts_in_force',
  { audiences: 'text[]', targets: 'text[]', day: 'date' },
  ({ audiences, targets, day }) => sql`with ruled(audiences) as materialized (
      select array_agg(own) from unnest(${audiences}) as own
      where own = (select audience from ${discountRules} where audience >= own order by audience limit 1))
    select rule.* from unnest(${targets}) as wanted, lateral (
      select id, audience, target, percentage, net_price as "netPrice" from ${discountRules}
      where target = wanted and audience = any((select audiences from ruled)::text[])
        and daterange(starts_on, ends_on, '[]') @> ${day}
      order by array_position(${audiences}, audience) limit 1) as rule
    where (select audiences from ruled) is not null`,
);

/** Each product's discount on a day, in one statement. A customer's rule beats a group's, and then the narrowest wins. */
export async function discountsFor(
  db: Db,
  pharmacy: Pharmacy,
  priced: readonly Priced[],
  day: string,
): Promise<(product: Priced) => Discount> {
  const general = { percentage: pharmacy.discountPercentage, netPrice: null };
  const audiences = audiencesOf(pharmacy);
  const targets = new Set<string>();
  for (const product of priced) for (const target of targetsOf(product)) targets.add(target);
  const found =
    targets.size > 0 ? await selectRules(db, { audiences, targets: [...targets], day }) : [];
  if (found.length === 0) return () => general;
  const byAudience = audiences.map(
    (audience) =>
      new Map(
        found.filter((rule) => rule.audience === audience).map((rule) => [rule.target, rule]),
      ),
  );
  return (product) => {
    const own = targetsOf(product);
    for (const rules of byAudience) {
      const target = own.find((key) => rules.has(key));
      if (target) return rules.get(target) as Discount;
    }
    return general;
  };
}

/** In centavos. A net price's percentage is only shown, and never priced with. */
export function ownPrice(
  pvp: number,
  { percentage, netPrice }: Discount,
): { price: number; percentage: number } {
  if (netPrice === null || pvp === 0)
    return { price: discounted(pvp, percentage ?? 0), percentage: percentage ?? 0 };
  return {
    price: netPrice,
    percentage: Math.max(0, Math.round((1 - netPrice / pvp) * 10_000) / 100),
  };
}
