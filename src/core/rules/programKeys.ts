/** What a pharmacy's key may be allowed. */
export const KEY_SCOPES = ['quote', 'order', 'read'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];
