import type { Endpoint } from '../contract/endpoint';
import { HISTORY } from './roles';

/** What a pharmacy's key may be allowed. */
export const KEY_SCOPES = ['quote', 'order', 'read'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

export const MAX_KEY_NAME = 60;

/** The scopes that open a call to a key: those that it names or, for any history, `read`. */
export function keyScopesOf({ keyScopes, needs, writes }: Endpoint): readonly KeyScope[] {
  const isHistory =
    !writes &&
    typeof needs === 'object' &&
    needs.every((needed) => HISTORY.some((history) => history === needed));
  return keyScopes ?? (isHistory ? ['read'] : []);
}
