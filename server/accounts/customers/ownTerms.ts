import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../platform/database/Database';
import type { Pharmacy } from '../caller';
import { termsChanged } from '../events';

/** What a customer has agreed apart from its head office and the general settings. */
export type OwnTerms = Pick<Pharmacy, 'paymentDays' | 'overdueDays' | 'isOverdueExempt'>;

export function ownTermsOf({ paymentDays, overdueDays, isOverdueExempt }: OwnTerms): OwnTerms {
  return { paymentDays, overdueDays, isOverdueExempt };
}

export async function publishTermsChange(
  tx: Db,
  stored: Pharmacy,
  changed: OwnTerms,
  now: Date,
): Promise<void> {
  const [before, after] = [ownTermsOf(stored), ownTermsOf(changed)];
  if (isDeepStrictEqual(before, after)) return;
  await termsChanged.publish(tx, { kunnr: stored.kunnr, now, data: after, before, after });
}
