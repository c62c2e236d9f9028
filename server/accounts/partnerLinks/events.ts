import { defineEvent } from '../../platform/events';

interface LinkChange {
  partnerKey: string;
  userId: string;
  username: string;
}

export const userLinked = defineEvent<LinkChange>('partner.userLinked');
export const userUnlinked = defineEvent<LinkChange>('partner.userUnlinked');

export const linkSecretChanged = defineEvent<{ key: string; change: 'created' | 'revoked' }>(
  'partner.linkSecretChanged',
);
