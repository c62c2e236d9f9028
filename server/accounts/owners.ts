import type { Permission } from '../../src/core/rules/permissions';
import { ROLES } from '../../src/core/rules/roles';
import type { User } from './caller';

/** What makes an owner: it manages users, keys and limits, and approves orders. */
export const OWNER_PERMISSION = 'usuarios:Generar';

/** In centavos. */
export type SpendingLimits = Pick<User, 'orderLimit' | 'monthLimit'>;
type Holder = Pick<User, 'role'> & SpendingLimits;

function isLimited({ orderLimit, monthLimit }: SpendingLimits): boolean {
  return orderLimit !== null || monthLimit !== null;
}

/** Someone with a limit is no owner, or they could get round it with a new user or key. */
export function permissionsOf(user: Holder): readonly Permission[] {
  return ROLES[user.role].filter((held) => held !== OWNER_PERMISSION || !isLimited(user));
}

export function isOwner(user: User): boolean {
  return !user.removedAt && !user.representative && permissionsOf(user).includes(OWNER_PERMISSION);
}
