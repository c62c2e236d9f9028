import type { Permission } from '../../src/core/rules/permissions';
import type { ProgramKey } from './programKeys/tables';
import { pharmacies, staff, users } from './tables';

export type Pharmacy = typeof pharmacies.$inferSelect;
export type User = typeof users.$inferSelect;
export type Member = typeof staff.$inferSelect;

declare module '../platform/http/operator' {
  interface Operator {
    /** Absent for a key. */
    member?: Member;
    sessionId?: string;
    /** The only customers that it may see or act on, branches included. Absent if it may on all. */
    reach?: readonly string[];
  }
}

declare module '../platform/http/route' {
  interface Caller {
    user: User;
    /** The pharmacy or branch that the call is about, already checked to be the user's. */
    pharmacy: Pharmacy;
    /** What both the user and the partner, if any, may do. */
    permissions: readonly Permission[];
    partnerKey: string | null;
    /** The most that anyone may do from the partner's site. */
    sitePermissions?: readonly Permission[];
    /** Set when a pharmacy's program calls. `user` is then the owner who made the key. */
    key?: ProgramKey;
    /** The member of staff who is impersonating this user. */
    impersonator: string | null;
  }
}
