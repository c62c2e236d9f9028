import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { digest } from '../../platform/secrets';
import { lockPartner } from '../partners/lockPartner';
import { linkSecrets, sessions } from '../tables';
import { linkSecretChanged } from './events';

/** A new secret keeps the partner's links and ends their tokens. With none, the links end too. */
export function setLinkSecret(
  db: Db,
  key: string,
  secret: string | null,
  now: Date,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPartner(tx, key);
    if (secret) {
      const set = { secretDigest: digest(secret) };
      await tx
        .insert(linkSecrets)
        .values({ partnerKey: key, ...set })
        .onConflictDoUpdate({ target: linkSecrets.partnerKey, set });
      await tx
        .delete(sessions)
        .where(and(eq(sessions.partnerKey, key), isNotNull(sessions.linkId)));
    } else {
      await tx.delete(linkSecrets).where(eq(linkSecrets.partnerKey, key));
    }
    const change = secret ? 'created' : 'revoked';
    await linkSecretChanged.publish(tx, { kunnr: null, now, data: { key, change } });
  });
}
