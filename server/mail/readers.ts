/** Who gets a mail. It is asked when the mail is queued, and again before each attempt. */
import { and, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { MailChoice } from '../../src/core/contract/mailChoices';
import type { Permission } from '../../src/core/rules/permissions';
import { ROLES } from '../../src/core/rules/roles';
import type { User } from '../accounts/caller';
import { pharmacies, users } from '../accounts/tables';
import type { Db } from '../platform/database/Database';
import { mailChoices, type MailKind } from './tables';
import { isOwner } from '../accounts/owners';

export type Subscription = Exclude<MailChoice, 'branches'>;

export const NEEDS: Record<Subscription, Permission> = {
  order: 'historial:Consultar:pedidos',
  invoice: 'historial:Consultar:facturas',
  cart: 'comprar:Generar',
};

/** The other kinds ask for a decision, so they go to every owner. */
export const SUBSCRIPTION_OF: Partial<Record<MailKind, Subscription>> = {
  order: 'order',
  unsent: 'order',
  invoice: 'invoice',
  cart: 'cart',
};

interface Reader {
  user: User;
  /** The pharmacy whose mail they read: their own, or a branch of it. */
  kunnr: string;
  since: Date;
}

export function readersOf(db: Db, kind: MailKind, kunnrs: string[]): Promise<Reader[]> {
  const choice = SUBSCRIPTION_OF[kind];
  return choice ? subscribersOf(db, choice, kunnrs) : ownersOf(db, kunnrs);
}

async function ownersOf(db: Db, kunnrs: string[]): Promise<Reader[]> {
  const { kunnr, parentKunnr } = pharmacies;
  const found = await db
    .select({ user: users, kunnr })
    .from(pharmacies)
    .innerJoin(users, or(eq(users.kunnr, kunnr), eq(users.kunnr, parentKunnr)))
    .where(and(inArray(kunnr, kunnrs), isNotNull(users.email)));
  return found
    .filter(({ user }) => isOwner(user))
    .map((owner) => ({ ...owner, since: new Date(0) }));
}

async function subscribersOf(db: Db, choice: Subscription, kunnrs: string[]): Promise<Reader[]> {
  const branches = alias(mailChoices, 'branches');
  const { kunnr, parentKunnr } = pharmacies;
  const found = await db
    .select({ user: users, kunnr, since: mailChoices.since, branchesSince: branches.since })
    .from(pharmacies)
    .innerJoin(users, or(eq(users.kunnr, kunnr), eq(users.kunnr, parentKunnr)))
    .innerJoin(mailChoices, and(eq(mailChoices.userId, users.id), eq(mailChoices.choice, choice)))
    .leftJoin(branches, and(eq(branches.userId, users.id), eq(branches.choice, 'branches')))
    .where(and(inArray(kunnr, kunnrs), isNull(users.removedAt), isNotNull(users.email)));

  return found.flatMap(({ branchesSince, ...reader }) => {
    const { user, since } = reader;
    if (!ROLES[user.role].includes(NEEDS[choice])) return [];
    if (user.kunnr === reader.kunnr) return [reader];
    if (!branchesSince) return [];
    return [{ ...reader, since: branchesSince > since ? branchesSince : since }];
  });
}
