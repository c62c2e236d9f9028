import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/http/route';
import { forbidden, Refusal } from '../../platform/Refusal';
import { digest } from '../../platform/secrets';
import type { partnerSecrets } from '../impersonation/tables';
import type { linkSecrets } from '../tables';
import { inSecretTurn } from '../turns';

/** Each kind of secret has its own table, so neither can stand in for the other. */
export async function checkPartnerSecret(
  context: Context<{ partner: string; secret: string }>,
  secrets: typeof partnerSecrets | typeof linkSecrets,
): Promise<void> {
  const { db, input, request } = context;
  if (request.headers.origin) {
    throw forbidden(
      "A partner's secret belongs on its server, never in a page.",
      'secret_in_browser',
    );
  }
  const isTheirs = and(
    eq(secrets.partnerKey, input.partner),
    eq(secrets.secretDigest, digest(input.secret)),
  );
  if ((await inSecretTurn(context, () => db.$count(secrets, isTheirs))) > 0) return;
  throw new Refusal(401, 'invalid_client', 'The partner or its secret is wrong.');
}
