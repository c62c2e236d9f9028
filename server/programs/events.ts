import { defineEvent } from '../platform/events';

export const keyCreated = defineEvent<{ keyId: string; name: string }>('programKey.created');

export const keyRevoked = defineEvent<{ keyId: string; name: string }>('programKey.revoked');

/** The distributor turned a customer's keys off, or on again. */
export const keysSwitched = defineEvent<{ areKeysOff: boolean }>('programKey.switched');
