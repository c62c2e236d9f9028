import type { Right } from '../../../src/core/rules/staff';
import { forbidden } from '../Refusal';
import { say } from '../say';

/** A member of staff or a key. `accounts/caller.ts` adds who that is. */
export interface Operator {
  rights: readonly Right[];
}

export function holds({ rights }: Operator, ...anyOf: readonly Right[]): boolean {
  return anyOf.some((right) => rights.includes(right));
}

export function checkRights(operator: Operator, anyOf: readonly Right[]): void {
  if (holds(operator, ...anyOf)) return;
  const english = `This key lacks the scope for this call: it needs ${anyOf.join(' or ')}.`;
  throw forbidden(say(english, 'Tu rol no permite hacer esto.'));
}
