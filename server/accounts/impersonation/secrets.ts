import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { defineEvent } from '../../platform/events';
import { digest } from '../../platform/secrets';
import { lockPartner } from '../partners/lockPartner';
import { sessions } from '../tables';
import { partnerSecrets } from './tables';

const secretChanged = defineEvent<{ key: string; change: 'created' | 'revoked' }>(
  'partner.secretChanged',
);

/** Gives a partner a secret, or none. Either way, its staff's open sessions end. */
export function setPartnerSecret(
  db: Db,
  key: string,
  secret: string | null,
  now: Date,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPartner(tx, key);
    await tx.delete(partnerSecrets).where(eq(partnerSecrets.partnerKey, key));
    await tx
      .delete(sessions)
      .where(and(eq(sessions.partnerKey, key), isNotNull(sessions.impersonator)));
    if (secret)
      await tx.insert(partnerSecrets).values({ partnerKey: key, secretDigest: digest(secret) });
    await secretChanged.publish(tx, {
      kunnr: null,
      now,
      data: { key, change: secret ? 'created' : 'revoked' },
    });
  });
}
