/** A pharmacy manages its own users. */
import { and, eq, isNull } from 'drizzle-orm';
import {
  getUser,
  inviteAgain,
  inviteUser,
  listRoles,
  listUsers,
  removeUser,
  setProfilePhoto,
  updateProfile,
  updateUser,
  type Invitation,
} from '../../../src/core/contract/users';
import { toKunnr } from '../../../src/core/rules/codes';
import type { Role } from '../../../src/core/rules/roles';
import {
  faultOfField,
  tidyField,
  type UserField,
  type UserFields,
} from '../../../src/core/rules/userFields';
import type { Db } from '../../platform/database/Database';
import { route, type Route, type UserContext } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { conflict, forbidden, invalid, type Refusal } from '../../platform/Refusal';
import { type User } from '../caller';
import { mailEmailChange } from '../mail/mailEmailChange';
import { mailLink } from '../mail/mailLinks';
import { checkOwnSite } from '../origins';
import { findByUsername } from '../passwords';
import { withBranches } from '../pharmacies';
import { users } from '../tables';
import { spendAttempts } from '../throttle';
import { addUser, changeUser, dismissUser, isNewEmail, type ChangeAuthor } from './changeUsers';
import {
  findColleague,
  grantableRoles,
  listColleagues,
  lockManageable,
  versionOfUser,
} from './colleagues';
import { storePhoto } from './photos';

type Details = Pick<User, 'kunnr' | 'firstname' | 'lastname' | 'role'> &
  Record<'email' | 'idDocument' | 'phoneNumber', string>;

const ROLE_DESCRIPTIONS: Record<Role, string> = {
  Titular: 'Puede hacer todo, incluso administrar usuarios.',
  Comprador: 'Busca, compra y ve los pedidos. No ve la deuda ni las facturas.',
  Administrativo: 'Ve los historiales y la deuda, paga y hace devoluciones. No compra.',
  Consulta: 'Busca productos y ve los historiales. No compra ni paga.',
};

export const userRoutes: Route[] = [
  route(getUser, ({ db, caller, input: { id } }) => {
    if (id !== caller.user.id && !caller.permissions.includes('usuarios:Consultar')) {
      throw forbidden('No tenés permiso para hacer esto.');
    }
    return findColleague(db, caller, id);
  }),

  route(listUsers, ({ db, caller, input }) => listColleagues(db, caller, input.pageSetting)),

  route(listRoles, ({ caller }) => {
    const roles = grantableRoles(caller);
    return wholeList(roles.map((id) => ({ id, name: id, description: ROLE_DESCRIPTIONS[id] })));
  }),

  route(inviteUser, async (context) => {
    const details = await readDetails(context);
    await checkEmailIsFree(context.db, details.email);
    await countInvitation(context);
    const user = await context.db.transaction((tx) =>
      addUser(tx, { ...details, username: details.email }, authorOf(context)),
    );
    if (!user) throw emailTaken();
    return mailInvitation(context, user);
  }),

  route(inviteAgain, async (context) => {
    const { db, caller, input } = context;
    const user = await db.transaction((tx) => lockManageable(tx, caller, input.userId));
    if (user.passwordHash) throw conflict('El usuario ya creó su contraseña.', 'not_pending');
    await countInvitation(context);
    return mailInvitation(context, user);
  }),

  route(updateUser, async (context) => {
    const { db, caller, input } = context;
    const details = await readDetails(context);
    const [before, after] = await db.transaction(async (tx) => {
      const user = await lockManageable(tx, caller, input.userId);
      checkNotChanged(user, details, input.version);
      if (details.email !== user.email) await checkEmailIsFree(tx, details.email);
      const username = user.username === user.email ? details.email : user.username;
      const holder = await findByUsername(tx, username);
      if (holder && holder.id !== user.id) throw emailTaken();
      return [user, await changeUser(tx, user, { ...details, username }, authorOf(context))];
    });
    if (isNewEmail(before, after)) await mailEmailChange(context.gateway, before, after);
    return findColleague(db, caller, input.userId);
  }),

  route(removeUser, (context) =>
    context.db.transaction(async (tx) => {
      const user = await lockManageable(tx, context.caller, context.input.userId);
      await dismissUser(tx, user, authorOf(context));
      return {};
    }),
  ),

  route(updateProfile, async (context) => {
    const { db, caller, input } = context;
    checkOwnSite(context);
    const changes = {
      firstname: readField(input, 'firstname'),
      lastname: readField(input, 'lastname'),
      idDocument: input.idDocument.trim() ? readField(input, 'idDocument') : null,
      phoneNumber: input.phoneNumber.trim() ? readField(input, 'phoneNumber') : null,
    };
    await db.transaction((tx) => changeUser(tx, caller.user, changes, authorOf(context)));
    return findColleague(db, caller, caller.user.id);
  }),

  route(setProfilePhoto, async (context) => {
    checkOwnSite(context);
    await storePhoto(context.db, context.caller.user.id, context.input.profilePhotoUrl);
    return {};
  }),
];

function authorOf({ caller, now }: UserContext): ChangeAuthor {
  return { byUserId: caller.user.id, now };
}

/** A refusal's code names the field, as `invalid_email`, so that a form can mark it. */
function readField<Field extends UserField>(input: Record<Field, string>, field: Field): string {
  const fault = faultOfField(field, input[field]);
  if (fault) throw invalid(fault, `invalid_${field}`);
  return tidyField(field, input[field]);
}

async function readDetails({ db, caller, input }: UserContext<UserFields>): Promise<Details> {
  const read = (field: UserField): string => readField(input, field);
  const details = {
    firstname: read('firstname'),
    lastname: read('lastname'),
    idDocument: read('idDocument'),
    email: read('email'),
    phoneNumber: read('phoneNumber'),
  };
  const kunnr = toKunnr(read('kunnrId'));
  const pharmacy = (await withBranches(db, caller.user.kunnr)).find((own) => own.kunnr === kunnr);
  if (!pharmacy) throw forbidden('Esa cuenta no es la tuya ni una de tus sucursales.');
  const roleId = read('roleId');
  if (!Object.hasOwn(ROLE_DESCRIPTIONS, roleId))
    throw invalid('El rol no existe.', 'invalid_roleId');
  const role = grantableRoles(caller).find((grantable) => grantable === roleId);
  if (!role) throw forbidden('No podés dar un rol con más permisos que los tuyos.');
  return { ...details, kunnr: pharmacy.kunnr, role };
}

/** Invitations go to any address in the distributor's name, so a pharmacy gets only so many. */
function countInvitation({ db, caller, now }: UserContext): Promise<void> {
  return spendAttempts(db, [{ key: `invite ${caller.user.kunnr}`, limit: 50, minutes: 60 }], now);
}

async function mailInvitation(context: UserContext, user: User): Promise<Invitation> {
  const { gateway, db, caller } = context;
  const { delivery } = await mailLink(gateway, user, 'invitation');
  const mailed = (await delivery) !== 'failed';
  return { user: await findColleague(db, caller, user.id), mailed };
}

/** A user whom the operator named has an email apart from the user name. */
async function checkEmailIsFree(db: Db, email: string): Promise<void> {
  if (await db.$count(users, and(eq(users.email, email), isNull(users.removedAt))))
    throw emailTaken();
}

/** The repeat of an edit finds the user as it left them. */
function checkNotChanged(user: User, wanted: Details, seenVersion?: string): void {
  if (!seenVersion || [seenVersion, versionOfUser(wanted)].includes(versionOfUser(user))) return;
  throw conflict(
    'Alguien cambió este usuario mientras lo editabas. Cerrá y revisalo de nuevo.',
    'user_changed',
  );
}

function emailTaken(): Refusal {
  return conflict('Ya hay un usuario con ese email.', 'invalid_email');
}
