import { createContext, useContext } from 'react';
import type { Me } from '../../../core/contract/operator/staffIdentity';
import { STAFF_ROLES, type Right } from '../../../core/rules/staff';

export const MeContext = createContext<Me | undefined>(undefined);

export function useMe(): Me {
  return useContext(MeContext) as Me;
}

/** Whether the member's role has any of the rights. It only hides what the gateway would refuse. */
export function useMay(): (...anyOf: readonly Right[]) => boolean {
  const held: readonly Right[] = STAFF_ROLES[useMe().role];
  return (...anyOf) => anyOf.some((right) => held.includes(right));
}
