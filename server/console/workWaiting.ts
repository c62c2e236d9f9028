import { and, count, eq, isNull, lt, max, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Today } from '../../src/core/contract/operator/console';
import { toPesos } from '../../src/core/rules/money';
import { owedMails } from '../accounts/mail/tables';
import { withinReach } from '../accounts/staff/reach';
import { pharmacies } from '../accounts/tables';
import { countHeld } from '../catalogue/prices/held';
import { products } from '../catalogue/tables';
import { HAS_GOODS } from '../deliveries/deliverOrders';
import { deliveries } from '../deliveries/tables';
import { webhookStatusOf } from '../erp/routes';
import { overdueDays } from '../ledger/overdue';
import { AWAITS_INVOICE, IS_HELD, IS_OPEN, orders } from '../orders/tables';
import { query } from '../platform/database/sql';
import { holds } from '../platform/http/operator';
import type { OperatorContext } from '../platform/http/route';
import { importedAt } from '../platform/imports/importedAt';
import { waitingLists } from '../platform/imports/waiting/tables';
import { earlier } from '../platform/time';
import { recallMails } from '../recalls/tables';
import { matchReturns } from '../returns/history';
import { returns } from '../returns/tables';
import { BLOCKED } from './customerPage';

/** A mail that is younger than this may only be on its way. */
const MAIL_GRACE_SECONDS = 45;

export async function workWaiting(context: OperatorContext): Promise<Today> {
  const { db, operator } = context;
  const hasAny = async (table: PgTable): Promise<boolean> =>
    (await query(db, sql`select from ${table} limit 1`)).length > 0;
  return {
    hasCustomers: await hasAny(pharmacies),
    hasProducts: await hasAny(products),
    ...(holds(operator, 'orders.read') && (await ordersWaiting(context))),
    ...(holds(operator, 'returns.read') && (await returnsWaiting(context))),
    ...(holds(operator, 'customers.read') && (await blockedCustomers(context))),
    ...(holds(operator, 'catalogue.read') && (await lastImports(context))),
    ...(holds(operator, 'catalogue.edit') && {
      listsToReview: await db.$count(waitingLists, eq(waitingLists.needsReview, true)),
    }),
    ...(holds(operator, 'settings.edit') && { webhook: await webhookStatusOf(db) }),
    ...(holds(operator, 'settings.edit', 'customers.users') && (await mailWaiting(context))),
  };
}

async function ordersWaiting({ db, operator }: OperatorContext): Promise<Partial<Today>> {
  const isOwn = withinReach(operator, orders.kunnr);
  const groups = await db
    .select({
      at: orders.cutoffAt,
      orders: count(),
      total: sql`sum(${orders.total})`.mapWith(Number),
      last: max(orders.id),
    })
    .from(orders)
    .where(and(IS_OPEN, isOwn))
    .groupBy(orders.cutoffAt)
    .orderBy(orders.cutoffAt);
  const toDispatch = and(
    eq(deliveries.status, 'preparing'),
    HAS_GOODS,
    withinReach(operator, deliveries.kunnr),
  );
  return {
    cutoffs: groups.map(({ at, orders, total, last }) => ({
      cutoffAt: at?.toISOString() ?? null,
      orders,
      total: toPesos(total),
      lastOrderNumber: String(last),
    })),
    heldOrders: await db.$count(orders, and(IS_HELD, isOwn)),
    uninvoicedOrders: await db.$count(orders, and(AWAITS_INVOICE, isOwn)),
    deliveriesToDispatch: await db.$count(deliveries, toDispatch),
  };
}

async function returnsWaiting({ db, operator }: OperatorContext): Promise<Partial<Today>> {
  const isPending = matchReturns(undefined, { status: 'pending' });
  return {
    returnsToDecide: await db.$count(returns, and(isPending, withinReach(operator, returns.kunnr))),
  };
}

async function blockedCustomers({ db, operator }: OperatorContext): Promise<Partial<Today>> {
  const isOwn = withinReach(operator, pharmacies.kunnr);
  const overdue = await db.$count(pharmacies, and(BLOCKED.overdue, isOwn));
  const isBlockInUse = overdue > 0 || (await overdueDays.read(db)) !== null;
  return {
    disabledCustomers: await db.$count(pharmacies, and(BLOCKED.disabled, isOwn)),
    exceededCustomers: await db.$count(pharmacies, and(BLOCKED.exceeded, isOwn)),
    overdueCustomers: isBlockInUse ? overdue : undefined,
  };
}

async function lastImports({ db }: OperatorContext): Promise<Partial<Today>> {
  return {
    heldPrices: await countHeld(db),
    imports: {
      products: await importedAt('products').read(db),
      stock: await importedAt('stock').read(db),
    },
  };
}

async function mailWaiting({ gateway, db, now }: OperatorContext): Promise<Partial<Today>> {
  const since = earlier(now, MAIL_GRACE_SECONDS, 'seconds');
  const links = await db.$count(owedMails, lt(owedMails.askedAt, since));
  const notices = await db.$count(
    recallMails,
    and(isNull(recallMails.sentAt), lt(recallMails.askedAt, since)),
  );
  return { mail: { hasServer: !!gateway.config.smtp, owed: links + notices } };
}
