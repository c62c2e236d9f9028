import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { defineEvent } from '../../platform/events';
import type { Context } from '../../platform/http/route';
import { forbidden, notFound, Refusal } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { digest } from '../../platform/secrets';
import { partners, sessions } from '../tables';
import { inSecretTurn } from '../turns';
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
    const [partner] = await tx
      .select()
      .from(partners)
      .where(eq(partners.key, key))
      .for('no key update');
    if (!partner)
      throw notFound(
        say(
          `There is no partner "${key}". "botica partner list" shows them.`,
          `El socio ${key} ya no existe.`,
        ),
      );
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

export async function checkPartnerSecret(
  context: Context<{ partner: string; secret: string }>,
): Promise<void> {
  const { db, input, request } = context;
  if (request.headers.origin) {
    throw forbidden(
      "A partner's secret belongs on its server, never in a page.",
      'secret_in_browser',
    );
  }
  const isTheirs = and(
    eq(partnerSecrets.partnerKey, input.partner),
    eq(partnerSecrets.secretDigest, digest(input.secret)),
  );
  if ((await inSecretTurn(context, () => db.$count(partnerSecrets, isTheirs))) > 0) return;
  throw new Refusal(401, 'invalid_client', 'The partner or its secret is wrong.');
}
