/** The users whom a caller can see, and what the caller may do to them. */
import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import type { PageSetting } from '../../../src/core/contract/fields';
import type { PortalUser } from '../../../src/core/contract/users';
import { ROLES, type Role } from '../../../src/core/rules/roles';
import type { Db } from '../../platform/database/Database';
import type { Caller } from '../../platform/http/route';
import { pagedList, type List } from '../../platform/lists';
import { forbidden, notFound } from '../../platform/Refusal';
import { digest } from '../../platform/secrets';
import type { User } from '../caller';
import { pharmacies, users } from '../tables';
import { lockUser } from './lockUser';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const NO_SUCH_USER = 'El usuario no existe.';

/** Nobody grants more than they hold, and a name-entry login holds less than its role says. */
export function grantableRoles({ permissions, user }: Caller): Role[] {
  if (user.representative) return [];
  return (Object.keys(ROLES) as Role[]).filter((role) =>
    ROLES[role].every((permission) => permissions.includes(permission)),
  );
}

export function reasonNotToManage(caller: Caller, user: User): string | undefined {
  if (user.id === caller.user.id) return 'No podés cambiar tu propio acceso.';
  if (user.role === 'Titular' && !user.parentUserId) {
    return 'Solo la droguería puede cambiar al titular de la cuenta.';
  }
  const outranks = grantableRoles(caller).includes(user.role);
  return outranks ? undefined : 'No podés cambiar a un usuario con más permisos que vos.';
}

export async function listColleagues(
  db: Db,
  caller: Caller,
  page?: PageSetting,
): Promise<List<PortalUser>> {
  return pagedList(await select(db, caller, worksAt(caller.pharmacy.kunnr)), page);
}

/** Another pharmacy's user is not found, just as one that does not exist. */
export async function findColleague(db: Db, caller: Caller, id: string): Promise<PortalUser> {
  const [user] = UUID.test(id)
    ? await select(db, caller, and(eq(users.id, id), worksAt(caller.user.kunnr)))
    : [];
  if (!user) throw notFound(NO_SUCH_USER);
  return user;
}

export async function lockManageable(tx: Db, caller: Caller, id: string): Promise<User> {
  await findColleague(tx, caller, id);
  const user = await lockUser(tx, id);
  if (!user) throw notFound(NO_SUCH_USER);
  const reason = reasonNotToManage(caller, user);
  if (reason) throw forbidden(reason);
  return user;
}

const EDITABLE = [
  'firstname',
  'lastname',
  'idDocument',
  'phoneNumber',
  'email',
  'kunnr',
  'role',
] as const;

export function versionOfUser(user: Pick<User, (typeof EDITABLE)[number]>): string {
  return digest(JSON.stringify(EDITABLE.map((field) => user[field])));
}

function worksAt(kunnr: string): SQL | undefined {
  return or(eq(pharmacies.kunnr, kunnr), eq(pharmacies.parentKunnr, kunnr));
}

async function select(db: Db, caller: Caller, where: SQL | undefined): Promise<PortalUser[]> {
  const rows = await db
    .select({ user: users, pharmacyName: pharmacies.name })
    .from(users)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, users.kunnr))
    .where(and(where, isNull(users.removedAt)))
    .orderBy(users.username);
  const mayWrite = caller.permissions.includes('usuarios:Generar') && !caller.impersonator;
  const fullName = (user: PortalUser): string => `${user.firstname} ${user.lastname}`;
  return (
    rows
      .map(({ user, pharmacyName }) => ({
        ...user,
        pharmacyName,
        userName: user.username,
        kunnrId: user.kunnr,
        roleId: user.role,
        isPending: !user.passwordHash,
        version: versionOfUser(user),
        isManageable: mayWrite && !reasonNotToManage(caller, user),
      }))
      // The embedded database would put Ángel after Zoe, and a pharmacy has few users.
      .sort((one, other) => fullName(one).localeCompare(fullName(other), 'es'))
  );
}
