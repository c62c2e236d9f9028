/** The offer that holds for a pharmacy: the narrowest rule in force, or else the product's own. */
import { sql, type SQL } from 'drizzle-orm';
import { dayAt } from '../../platform/time';
import { audiencesOf } from '../discounts/keys';
import type { Viewer } from '../Viewer';
import { products } from '../tables';
import { offerRules } from './tables';

type Given<Value> = Value | SQL;

/** Staff have no pharmacy, and see the products' own offers. */
export type AnyViewer = Partial<Viewer> & Pick<Viewer, 'now'>;

export function isOnOffer(viewer: AnyViewer): SQL {
  const [audiences, today] = audiencesAndDayOf(viewer);
  return sql`(${products.offerTiers} <> '[]' and coalesce(${products.offerEndsOn} >= ${today}, true)
    or ${products.id} in (select product_id from ${offerRules} where ${holds(audiences, today)}))`;
}

/** The tiers of a product that is on offer, and whether it is a transfer. */
export function offerOf(viewer: Viewer): { tiers: SQL; isTransfer: SQL } {
  const audiencesAndDay = audiencesAndDayOf(viewer);
  return {
    tiers: sql`coalesce(${ofWinningRule(sql`tiers`, ...audiencesAndDay)}, ${products.offerTiers})`,
    isTransfer: sql`coalesce(${ofWinningRule(sql`rule.is_transfer`, ...audiencesAndDay)}, ${products.isTransfer})`,
  };
}

/** A subquery beside `products`. Of one audience's rules, the one that started last wins. */
export function ofWinningRule(value: SQL, audiences: Given<string[]>, day: Given<string>): SQL {
  return sql`(select ${value} from ${offerRules} as rule
    where rule.product_id = products.id and ${holds(audiences, day)}
    order by array_position(${textList(audiences)}, audience), starts_on desc nulls last limit 1)`;
}

function audiencesAndDayOf({ pharmacy, now }: AnyViewer): [audiences: string[], today: string] {
  return [pharmacy ? audiencesOf(pharmacy) : [], dayAt(now)];
}

function holds(audiences: Given<string[]>, day: Given<string>): SQL {
  return sql`audience = any(${textList(audiences)}) and daterange(starts_on, ends_on, '[]') @> ${day}::date`;
}

function textList(texts: Given<string[]>): SQL {
  return sql`${Array.isArray(texts) ? sql.param(texts) : texts}::text[]`;
}
