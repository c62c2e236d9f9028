/** Inviting and managing the distributor's staff. */
import { and, eq, isNotNull } from 'drizzle-orm';
import {
  changeStaff,
  inviteStaff,
  listStaff,
  mailStaffLink,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
  type ListedMember,
  type StaffLink,
} from '../../../src/core/contract/operator/staff';
import { SALES, STAFF_ROLES, type StaffRole } from '../../../src/core/rules/staff';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { route, type OperatorContext, type Route } from '../../platform/http/route';
import { conflict, forbidden, invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { changeSetting } from '../../platform/settings';
import { checkVersion, withGiven } from '../../platform/versions';
import type { Member } from '../caller';
import { findPharmacy } from '../pharmacies';
import { sessions, staff } from '../tables';
import { readField, readUsername } from '../users/operatorRoutes';
import { dropLinksOfMember, mailLinkToMember } from './links';
import {
  editableOf,
  endSessionsOfMember,
  hasSecondFactor,
  IS_ACTIVE,
  hasUsername,
  staffChanged,
  toListedMember,
} from './members';
import { dropSecondFactor, secondFactorRequired } from './secondFactor';

type Named = OperatorContext<{ username: string }>;

export const staffRoutes: Route[] = [
  route(listStaff, async ({ db }) => {
    const members = await db.select().from(staff).where(IS_ACTIVE).orderBy(staff.username);
    return {
      rowList: members.map(toListedMember),
      totalRows: members.length,
      requiresSecondFactor: await secondFactorRequired.read(db),
    };
  }),

  route(inviteStaff, async ({ gateway, db, input, now }) => {
    const email = readField('email', input.email);
    const username = input.username ? readUsername(input.username) : email;
    const role = readRole(input.role);
    const name = input.name?.trim() || (username.split('@')[0] ?? '');
    const after = { email, name, role, customers: await readCustomers(db, role, input.customers) };
    const member = await db.transaction(async (tx) => {
      const [added] = await tx
        .insert(staff)
        .values({ username, ...after })
        .onConflictDoNothing()
        .returning();
      if (!added) throw taken(username);
      await staffChanged.publish(tx, {
        kunnr: null,
        now,
        data: { username, change: 'invited' },
        after,
      });
      return added;
    });
    return mailAndShowLink(gateway, member);
  }),

  route(changeStaff, (context) =>
    withMember(context, async (tx, member) => {
      const { input, now } = context;
      const role = input.role === undefined ? member.role : readRole(input.role);
      if (role !== member.role) checkNotOneself(context, member);
      const kept = role === SALES ? member.customers : [];
      const customers = input.customers ? await readCustomers(tx, role, input.customers) : kept;
      const before = editableOf(member);
      const after = withGiven(before, { name: input.name?.trim() || undefined, role, customers });
      checkVersion(input.version, before, after);
      // A portal that they have open may be that of a customer who is no longer theirs.
      await tx
        .delete(sessions)
        .where(and(eq(sessions.staffId, member.id), isNotNull(sessions.userId)));
      const data = { username: member.username, change: 'changed' } as const;
      await staffChanged.publish(tx, { kunnr: null, now, data, before, after });
      return only(await tx.update(staff).set(after).where(eq(staff.id, member.id)).returning());
    }),
  ),

  route(removeStaff, (context) =>
    withMember(context, async (tx, member) => {
      const { now } = context;
      checkNotOneself(context, member);
      await tx
        .update(staff)
        .set({ removedAt: now, passwordHash: null })
        .where(eq(staff.id, member.id));
      await dropSecondFactor(tx, member);
      await dropLinksOfMember(tx, member);
      await endSessionsOfMember(tx, member, 'removal');
      const data = { username: member.username, change: 'removed' } as const;
      await staffChanged.publish(tx, { kunnr: null, now, data, before: editableOf(member) });
      return member;
    }),
  ),

  route(mailStaffLink, async ({ gateway, db, input, now }) => {
    const member = await findMember(db, input.username);
    await staffChanged.publish(db, {
      kunnr: null,
      now,
      data: { username: member.username, change: 'link' },
    });
    return mailAndShowLink(gateway, member);
  }),

  route(resetSecondFactor, (context) =>
    withMember(context, async (tx, member) => {
      await dropSecondFactor(tx, member);
      await endSessionsOfMember(tx, member, 'secondFactor');
      await staffChanged.publish(tx, {
        kunnr: null,
        now: context.now,
        data: { username: member.username, change: 'secondFactor' },
        before: { hasSecondFactor: hasSecondFactor(member) },
        after: { hasSecondFactor: false },
      });
      return { ...member, factorStep: null };
    }),
  ),

  route(setStaffPolicy, async (context) => {
    await changeSetting(context, secondFactorRequired, context.input.requiresSecondFactor);
    return context.input;
  }),
];

function withMember(
  { db, input }: Named,
  work: (tx: Db, member: Member) => Promise<Member>,
): Promise<ListedMember> {
  return db.transaction(async (tx) =>
    toListedMember(await work(tx, await findMember(tx, input.username))),
  );
}

async function findMember(db: Db, username: string): Promise<Member> {
  const [member] = await db.select().from(staff).where(hasUsername(username)).for('no key update');
  if (member) return member;
  const english = `No member of staff is ${username}. "botica staff list" shows them all.`;
  throw notFound(say(english, `${username} ya no es parte del equipo.`));
}

/** So the console is never left without an administrator. */
function checkNotOneself({ operator }: Named, { id }: Member): void {
  if (operator.member?.id !== id) return;
  throw forbidden('No podés cambiar tu propio rol ni darte de baja.', 'oneself');
}

function taken(username: string): Error {
  const english = `${username} exists already: "botica staff link ${username}" mails them a new link.`;
  return conflict(
    say(english, `${username} ya es parte del equipo. Podés enviarle otro enlace desde la lista.`),
    'user_exists',
  );
}

async function mailAndShowLink(gateway: Gateway, member: Member): Promise<StaffLink> {
  const { link, delivery } = await mailLinkToMember(gateway, member);
  return { member: toListedMember(member), link, mail: await delivery };
}

/** In any case, with or without accents, and whole or by its start: `admin`, `deposito`. */
function readRole(typed: string): StaffRole {
  const plain = (text: string): string =>
    text
      .normalize('NFD')
      .replace(/[^a-z]/gi, '')
      .toLowerCase();
  const roles = Object.keys(STAFF_ROLES) as StaffRole[];
  const [role, other] = roles.filter((known) => plain(known).startsWith(plain(typed)));
  if (role && !other) return role;
  throw invalid(
    say(`There is no role "${typed}". The roles are: ${roles.join(', ')}.`, 'Elegí un rol.'),
  );
}

async function readCustomers(db: Db, role: StaffRole, typed: string[] = []): Promise<string[]> {
  if (role !== SALES && typed.length > 0) {
    throw invalid(
      say(`Only ${SALES} has assigned customers.`, `Solo ${SALES} tiene clientes asignados.`),
    );
  }
  const kunnrs = new Set<string>();
  for (const number of new Set(typed)) kunnrs.add((await findPharmacy(db, number)).kunnr);
  return [...kunnrs].sort();
}
