/** The distributor manages any pharmacy's users. */
import { and, eq, isNull } from 'drizzle-orm';
import {
  expirePassword,
  inviteAsOperator,
  listAllUsers,
  mailPasswordLink,
  removeAsOperator,
  unlockUser,
  type ListedUser,
  type MailedLink,
} from '../../../src/core/contract/operator/users';
import { ROLES, type Role } from '../../../src/core/rules/roles';
import { faultOfField, tidyField } from '../../../src/core/rules/userFields';
import type { Db } from '../../platform/database/Database';
import type { Gateway } from '../../platform/Gateway';
import { route, type Route } from '../../platform/http/route';
import { conflict, invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import type { User } from '../caller';
import { describeChange, linkMailed, userUnlocked } from '../events';
import { mailLink } from '../mail/mailLinks';
import { findByUsername } from '../passwords';
import { findPharmacy } from '../pharmacies';
import { endSessionsOf } from '../sessions';
import { withinReach } from '../staff/reach';
import { users } from '../tables';
import { lockedAmong, unlockName } from '../throttle';
import { addUser, changeUser, dismissUser } from './changeUsers';

const NAME_RULE = '2 to 20 letters, spaces, apostrophes or hyphens';
const RULES = {
  email: 'an address like name@example.com',
  firstname: NAME_RULE,
  lastname: NAME_RULE,
};

export const userOperatorRoutes: Route[] = [
  route(listAllUsers, async ({ db, input, now, operator }) => {
    const pharmacy = input.kunnr ? await findPharmacy(db, input.kunnr) : undefined;
    const found = await db
      .select()
      .from(users)
      .where(
        and(
          isNull(users.removedAt),
          pharmacy && eq(users.kunnr, pharmacy.kunnr),
          withinReach(operator, users.kunnr),
        ),
      )
      .orderBy(users.kunnr, users.username);
    const locked = await lockedAmong(
      db,
      found.map(({ username }) => username),
      now,
    );
    const rowList = found.map((user) => ({
      ...toListed(user),
      isLocked: locked.has(user.username),
    }));
    return { rowList, totalRows: found.length };
  }),

  route(inviteAsOperator, async ({ gateway, db, input, now }) => {
    const email = readField('email', input.email);
    const fields = {
      email,
      username: input.username ? readUsername(input.username) : email,
      firstname: readField('firstname', input.firstname),
      lastname: readField('lastname', input.lastname),
      role: readRole(input.role),
      representative: input.representative,
      kunnr: (await findPharmacy(db, input.kunnr)).kunnr,
    };
    const user = await db.transaction((tx) => addUser(tx, fields, { byUserId: null, now }));
    if (user) return mailAndShowLink(gateway, user);
    const hint = `"botica user link ${fields.username}" mails them a new link`;
    throw conflict(
      say(
        `The user ${fields.username} exists already: ${hint}.`,
        `El usuario ${fields.username} ya existe. Podés enviarle otro enlace desde su farmacia.`,
      ),
      'user_exists',
    );
  }),

  route(mailPasswordLink, async ({ gateway, db, input, now }) => {
    const user = await findUser(db, input.username);
    await linkMailed.publish(db, describeChange(user, null, now));
    return mailAndShowLink(gateway, user);
  }),

  route(unlockUser, ({ db, input, now }) =>
    db.transaction(async (tx) => {
      const user = await findUser(tx, input.username);
      const before = { isLocked: (await lockedAmong(tx, [user.username], now)).size > 0 };
      await unlockName(tx, user.username);
      await userUnlocked.publish(tx, {
        ...describeChange(user, null, now),
        before,
        after: { isLocked: false },
      });
      return toListed(user);
    }),
  ),

  route(expirePassword, ({ db, input, now }) =>
    db.transaction(async (tx) => {
      const user = await findUser(tx, input.username);
      await changeUser(tx, user, { passwordExpiresAt: now }, { byUserId: null, now });
      await endSessionsOf(tx, user.id, 'passwordExpiry');
      return toListed(user);
    }),
  ),

  route(removeAsOperator, ({ db, input, now }) =>
    db.transaction(async (tx) => {
      const user = await findUser(tx, input.username);
      await dismissUser(tx, user, { byUserId: null, now });
      return toListed(user);
    }),
  ),
];

function toListed(user: User): ListedUser {
  return { ...user, pending: !user.passwordHash };
}

async function findUser(db: Db, username: string): Promise<User> {
  const user = await findByUsername(db, username);
  if (user) return user;
  throw notFound(
    say(
      `There is no user ${username}. "botica user list" shows them all.`,
      `El usuario ${username} ya no existe.`,
    ),
  );
}

async function mailAndShowLink(gateway: Gateway, user: User): Promise<MailedLink> {
  const { link, delivery } = await mailLink(
    gateway,
    user,
    user.passwordHash ? 'reset' : 'invitation',
  );
  return { user: toListed(user), link, mail: await delivery };
}

export function readField(field: keyof typeof RULES, typed: string): string {
  const fault = faultOfField(field, typed);
  if (!fault) return tidyField(field, typed);
  throw invalid(say(`The ${field} "${typed}" must be ${RULES[field]}.`, fault));
}

export function readUsername(typed: string): string {
  if (/^[\w.@+-]{3,254}$/.test(typed)) return typed.toLowerCase();
  throw invalid(
    say(
      `The username "${typed}" must be 3 or more letters, digits or . _ - + @.`,
      'El usuario lleva 3 o más letras sin acento, números o . _ - + @.',
    ),
  );
}

function readRole(typed = 'Titular'): Role {
  const roles = Object.keys(ROLES) as Role[];
  const role = roles.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (role) return role;
  throw invalid(
    say(`There is no role "${typed}". The roles are: ${roles.join(', ')}.`, 'Elegí un rol.'),
  );
}
