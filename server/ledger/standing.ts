import type { CustomerStatus } from '../../src/core/contract/account';
import type { Pharmacy } from '../accounts/caller';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { creditOf, type Credit } from './credit';
import { nameOverdue, overdueOf, type Overdue } from './overdue';

/** An account's credit, and whether it may order. */
export interface Standing extends Credit {
  /** Overdue debt is E too, as released clients know no other value. */
  status: CustomerStatus['estadoID'];
  /** Absent for a disabled account, which paying would not help. */
  overdue?: Overdue;
}

export async function standingOf(db: Db, pharmacy: Pharmacy, now: Date): Promise<Standing> {
  const { kunnr, disabled } = pharmacy;
  const [credit, overdue] = await inOneTrip([creditOf(db, pharmacy), overdueOf(db, kunnr, now)]);
  if (disabled) return { ...credit, status: 'T' };
  return { ...credit, overdue, status: overdue || credit.free < 0 ? 'E' : '' };
}

/** It names no amount, as users who may not see the debt read it too. */
export function overdueNoticeOf({
  overdue,
  free,
}: Pick<Standing, 'overdue' | 'free'>): string | undefined {
  if (!overdue) return undefined;
  return `Su cuenta tiene ${nameOverdue(overdue.days)}${free < 0 ? ' y el crédito excedido' : ''}.`;
}

/** What a pharmacy's pages ask for, and are pushed. */
export async function customerStatusOf(
  db: Db,
  pharmacy: Pharmacy,
  now: Date,
): Promise<CustomerStatus> {
  const standing = await standingOf(db, pharmacy, now);
  const overdueNotice = overdueNoticeOf(standing);
  return { estadoID: standing.status, bbbnr: pharmacy.gln, overdueNotice };
}
