/** An owner makes and revokes the keys of the pharmacy's programs. */
import { and, eq, isNull, sql } from 'drizzle-orm';
import {
  createProgramKey,
  listProgramKeys,
  revokeProgramKey,
} from '../../src/core/contract/programKeys';
import { toKunnr } from '../../src/core/rules/codes';
import { KEY_SCOPES, type KeyScope } from '../../src/core/rules/programKeys';
import { checkOwnSite } from '../accounts/origins';
import { isOwner } from '../accounts/owners';
import { isTheirs, lockPharmacy, withBranches } from '../accounts/pharmacies';
import { checkKeysAreOn, KEY_PREFIX } from '../accounts/programKeys/admitKey';
import { programKeys } from '../accounts/programKeys/tables';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { route, type Route, type UserContext } from '../platform/http/route';
import { conflict, forbidden, invalid, notFound } from '../platform/Refusal';
import { digest, randomSecret } from '../platform/secrets';
import { keyCreated, keyRevoked } from './events';
import { listKeys } from './listKeys';

/** A pharmacy may have this many keys, and one more for each of its branches. */
const MAX_KEYS = 20;

export const keyRoutes: Route[] = [
  route(listProgramKeys, (context) => {
    checkManages(context);
    return listKeys(context.db, context.caller.user.kunnr);
  }),

  route(createProgramKey, (context) => {
    checkManages(context);
    const { db, caller, input, now } = context;
    const { kunnr, id: madeBy } = caller.user;
    const [name, scopes] = [readName(input.name), readScopes(input.scopes)];
    return db.transaction(async (tx) => {
      await checkKeysAreOn(tx, await lockPharmacy(tx, kunnr));
      const own = (await withBranches(tx, kunnr)).map((pharmacy) => pharmacy.kunnr);
      const kunnrs = input.kunnrs ? readBranches(input.kunnrs, own) : null;
      await checkRoomFor(tx, kunnr, name, MAX_KEYS + own.length - 1);
      const key = KEY_PREFIX + randomSecret();
      const row = { kunnr, name, scopes, kunnrs, madeBy, keyDigest: digest(key), createdAt: now };
      const { id } = only(await tx.insert(programKeys).values(row).returning());
      const data = { keyId: id, name };
      await keyCreated.publish(tx, { kunnr, now, data, after: { name, scopes, kunnrs } });
      return { id, name, key };
    });
  }),

  route(revokeProgramKey, (context) => {
    checkManages(context);
    const { db, caller, input, now } = context;
    const isIt = and(
      sql`${programKeys.id}::text = ${input.id}`,
      isTheirs(programKeys.kunnr, caller),
    );
    return db.transaction(async (tx) => {
      const [key] = await tx.select().from(programKeys).where(isIt).for('no key update');
      if (!key) throw notFound('No encontramos esa clave.');
      if (key.revokedAt) return {};
      const { id: keyId, kunnr, name } = key;
      await tx.update(programKeys).set({ revokedAt: now }).where(eq(programKeys.id, keyId));
      await keyRevoked.publish(tx, { kunnr, now, data: { keyId, name }, before: { name } });
      return {};
    });
  }),
];

/** A key outlasts any session, so a partner's page must never get one. */
function checkManages(context: UserContext): void {
  checkOwnSite(context);
  if (!isOwner(context.caller.user)) throw forbidden('Solo un titular administra las claves.');
}

function readName(written: string): string {
  const name = written.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) throw invalid('Escribí un nombre para la clave.', 'invalid_name');
  return name;
}

function readScopes(given: readonly KeyScope[] = KEY_SCOPES): KeyScope[] {
  if (given.length === 0) throw invalid('Elegí al menos un permiso.', 'invalid_scopes');
  return KEY_SCOPES.filter((scope) => given.includes(scope));
}

function readBranches(given: readonly string[], own: readonly string[]): string[] {
  if (given.length === 0) throw invalid('Elegí al menos una sucursal.', 'invalid_kunnrs');
  const named = new Set(given.map(toKunnr));
  const stray = given.find((written) => !own.includes(toKunnr(written) ?? ''));
  if (stray !== undefined)
    throw forbidden(`La cuenta ${stray} no es la tuya ni una de tus sucursales.`);
  return own.filter((kunnr) => named.has(kunnr));
}

/** Names are unique, so that a retry after a lost reply hears of the key that nobody saw. */
async function checkRoomFor(tx: Db, kunnr: string, name: string, most: number): Promise<void> {
  const active = await tx
    .select({ name: programKeys.name })
    .from(programKeys)
    .where(and(eq(programKeys.kunnr, kunnr), isNull(programKeys.revokedAt)));
  if (active.some((key) => key.name.toLowerCase() === name.toLowerCase())) {
    throw conflict(
      `Ya hay una clave llamada «${name}». Si no llegaste a copiarla, revocala y creá otra.`,
      'name_taken',
    );
  }
  if (active.length >= most)
    throw conflict(`Ya hay ${most} claves, que es el máximo. Revocá alguna.`, 'too_many_keys');
}
