// A pharmacy's program calls with a key. It acts as the owner who made it, within the key's bounds.
import { eq } from 'drizzle-orm';
import type { Endpoint } from '../../../src/core/contract/endpoint';
import type { Permission } from '../../../src/core/rules/permissions';
import { keyScopesOf, type KeyScope } from '../../../src/core/rules/programKeys';
import { HISTORY } from '../../../src/core/rules/roles';
import type { Db } from '../../platform/database/Database';
import type { Gateway } from '../../platform/Gateway';
import type { Admission } from '../../platform/http/mountRoutes';
import { forbidden, Refusal } from '../../platform/Refusal';
import { digest } from '../../platform/secrets';
import { timeBetween } from '../../platform/time';
import type { Pharmacy, User } from '../caller';
import { isOwner } from '../owners';
import { findPharmacy } from '../pharmacies';
import { pharmacies, users } from '../tables';
import { programKeys, type ProgramKey } from './tables';

/** Lets a scanner, or a person, tell a leaked key for what it is. */
export const KEY_PREFIX = 'botica_ph_';

const PERMISSIONS: Record<KeyScope, readonly Permission[]> = {
  quote: ['comprar:Consultar'],
  order: ['comprar:Generar'],
  read: HISTORY,
};
const DOING: Record<KeyScope, string> = { quote: 'cotizar', order: 'pedir', read: 'consultar' };

/** Looked up on every call, so that revoking is immediate on every instance. */
export async function admitKey(
  gateway: Gateway,
  endpoint: Endpoint,
  secret: string,
): Promise<Admission> {
  const [found] = await gateway.db
    .select({ key: programKeys, user: users, pharmacy: pharmacies })
    .from(programKeys)
    .innerJoin(users, eq(users.id, programKeys.madeBy))
    .innerJoin(pharmacies, eq(pharmacies.kunnr, programKeys.kunnr))
    .where(eq(programKeys.keyDigest, digest(secret)));
  if (!found || found.key.revokedAt) throw unknownKey('Esa clave no existe o fue revocada.');
  const { key, user, pharmacy } = found;
  if (!isMakerStillOwner(key, user)) {
    throw unknownKey('Quien creó esa clave ya no es titular de la cuenta. Pedí una nueva.');
  }
  await checkKeysAreOn(gateway.db, pharmacy);
  checkScope(key, endpoint);
  await noteUse(gateway, key);
  const permissions = key.scopes.flatMap((scope) => PERMISSIONS[scope]);
  return {
    actor: { kind: 'key', name: key.name },
    caller: {
      key,
      user,
      pharmacy,
      permissions,
      sessionId: key.id,
      partnerKey: null,
      impersonator: null,
    },
    // A program is counted apart, so that its calls and files never delay the pharmacy's users.
    user: { id: key.id, kunnr: `${key.kunnr} programs` },
  };
}

export function isMakerStillOwner(key: ProgramKey, maker: User): boolean {
  return isOwner(maker) && maker.kunnr === key.kunnr;
}

export async function areKeysOff(db: Db, pharmacy: Pharmacy): Promise<boolean> {
  if (pharmacy.areKeysOff || !pharmacy.parentKunnr) return pharmacy.areKeysOff;
  return (await findPharmacy(db, pharmacy.parentKunnr)).areKeysOff;
}

export async function checkKeysAreOn(db: Db, pharmacy: Pharmacy): Promise<void> {
  if (!(await areKeysOff(db, pharmacy))) return;
  throw forbidden(`La droguería desactivó las claves de ${pharmacy.name}.`, 'keys_off');
}

function checkScope(key: ProgramKey, endpoint: Endpoint): void {
  const scopes = keyScopesOf(endpoint);
  if (scopes.some((scope) => key.scopes.includes(scope))) return;
  throw scopes[0]
    ? forbidden(`La clave «${key.name}» no tiene permiso para ${DOING[scopes[0]]}.`, 'key_scope')
    : forbidden('Una clave no puede hacer esto: hace falta un usuario.', 'users_only');
}

async function noteUse({ db, now }: Gateway, { id, lastUsedAt }: ProgramKey): Promise<void> {
  if (lastUsedAt && Math.abs(timeBetween(lastUsedAt, now(), 'minutes')) < 1) return;
  await db.update(programKeys).set({ lastUsedAt: now() }).where(eq(programKeys.id, id));
}

function unknownKey(message: string): Refusal {
  return new Refusal(401, 'invalid_key', message);
}
