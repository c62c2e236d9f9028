import { HISTORY, type Permission } from './roles';

/** What a pharmacy's key may be allowed. */
export const KEY_SCOPES = ['quote', 'order', 'read'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

export const MAX_KEY_NAME = 60;

/** The fields of an endpoint that decide which keys may call it. */
interface KeyAccess {
  keyScopes?: readonly KeyScope[];
  needs: string | readonly Permission[];
  writes: boolean;
}

/** The scopes that open a call to a key: those that it names or, for any history, `read`. */
export function keyScopesOf({ keyScopes, needs, writes }: KeyAccess): readonly KeyScope[] {
  const isHistory =
    !writes &&
    typeof needs === 'object' &&
    needs.every((needed) => HISTORY.some((history) => history === needed));
  return keyScopes ?? (isHistory ? ['read'] : []);
}
