import type { Role } from '../../src/core/rules/roles';
import { defineEvent } from '../platform/events';
import type { User } from './caller';

/** The operator disabled or enabled an account, or changed its credit limit. */
export const accountChanged = defineEvent<{ disabled: boolean; creditLimit: number }>(
  'account.changed',
);

/** A customer's own payment days or overdue block changed. Its branches may follow them. */
export const paymentRulesChanged = defineEvent<{
  paymentDays: number | null;
  overdueDays: number | null;
  isOverdueExempt: boolean;
}>('account.termsChanged');

interface UserChange {
  userId: string;
  username: string;
  role: Role;
  /** The user who did it, or null for the operator. */
  byUserId: string | null;
}

export function describeChange(
  { id, kunnr, username, role }: User,
  byUserId: string | null,
  now: Date,
): { kunnr: string; now: Date; data: UserChange } {
  return { kunnr, now, data: { userId: id, username, role, byUserId } };
}

export const userInvited = defineEvent<UserChange>('user.invited');
export const userUpdated = defineEvent<UserChange>('user.updated');
export const userRemoved = defineEvent<UserChange>('user.removed');
export const passwordChanged = defineEvent<UserChange>('user.passwordChanged');

export const partnerChanged = defineEvent<{ key: string; change: 'added' | 'removed' | 'look' }>(
  'partner.changed',
);

/** An invited user has set their first password. */
export const userJoined = defineEvent<UserChange>('user.joined');
export const emailChanged = defineEvent<{
  userId: string;
  name: string;
  before: string;
  after: string;
}>('user.emailChanged');
export const userSignedOut = defineEvent<UserChange>('user.signedOutEverywhere');
export const userUnlocked = defineEvent<UserChange>('user.unlocked');
/** The operator asked for a password link, and was shown it too. */
export const linkMailed = defineEvent<UserChange>('user.linkMailed');
