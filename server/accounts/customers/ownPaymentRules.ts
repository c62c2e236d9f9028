import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../platform/database/Database';
import type { Pharmacy } from '../caller';
import { paymentRulesChanged } from '../events';

/** What a customer has agreed apart from its head office and the general settings. */
export type OwnPaymentRules = Pick<Pharmacy, 'paymentDays' | 'overdueDays' | 'isOverdueExempt'>;

export function ownPaymentRulesOf({
  paymentDays,
  overdueDays,
  isOverdueExempt,
}: OwnPaymentRules): OwnPaymentRules {
  return { paymentDays, overdueDays, isOverdueExempt };
}

export async function publishPaymentRulesChange(
  tx: Db,
  stored: Pharmacy,
  changed: OwnPaymentRules,
  now: Date,
): Promise<void> {
  const [before, after] = [ownPaymentRulesOf(stored), ownPaymentRulesOf(changed)];
  if (isDeepStrictEqual(before, after)) return;
  await paymentRulesChanged.publish(tx, { kunnr: stored.kunnr, now, data: after, before, after });
}
