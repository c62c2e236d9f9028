import { invalid } from '../../platform/Refusal';
import type { User } from '../caller';
import { checkNotExpired, type Attempt } from '../passwords';
import { findCaller, findRenewable } from '../sessions';
import { readRefreshToken } from '../tokens';

/**
 * The user of the portal's session that the window continues with. It must be one that they opened
 * themselves: a partner's token, or a member of staff's, could otherwise be exchanged for one
 * with more permissions.
 */
export async function findPortalUser(
  { gateway, now }: Attempt,
  { session: refreshToken, shown }: { session?: string; shown?: string },
): Promise<{ user: User; remember: boolean }> {
  const token = readRefreshToken(gateway, refreshToken);
  const session = token && (await findRenewable(gateway.db, token, now));
  const isOwn = session && !session.partnerKey && !session.impersonator;
  const user = isOwn ? (await findCaller(gateway.db, session.id, now))?.user : undefined;
  // Another tab may have changed user since the window showed a name.
  if (!session || !user || user.username !== shown) {
    throw invalid('Tu sesión del portal terminó. Ingresá con tu contraseña.', 'invalid_grant');
  }
  checkNotExpired(user, now);
  return { user, remember: session.remember };
}
