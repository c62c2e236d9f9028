import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { ApprovalRow } from '../../src/core/contract/approvals';
import type { PageSetting } from '../../src/core/contract/fields';
import { toPesos } from '../../src/core/rules/money';
import { isTheirs } from '../accounts/pharmacies';
import { pharmacies, users } from '../accounts/tables';
import {
  approvals,
  IS_AWAITING,
  ORDERED_BY,
  orders,
  type Approval,
  type Order,
} from '../orders/tables';
import { notFound } from '../platform/Refusal';
import type { Db } from '../platform/database/Database';
import { only, pageWindow } from '../platform/database/sql';
import type { Caller } from '../platform/http/route';
import { toId } from '../platform/listFilters';

export interface Found {
  row: ApprovalRow;
  order: Order;
  approval: Approval;
}

const deciders = alias(users, 'deciders');

/** Of the caller's pharmacy and its branches: the waiting ones first, and then the latest. */
export async function findApprovals(
  db: Db,
  caller: Caller,
  matches?: SQL,
  page?: PageSetting,
): Promise<Found[]> {
  const { limit, offset } = pageWindow(page);
  const found = await db
    .select({
      order: orders,
      approval: approvals,
      pharmacyName: pharmacies.name,
      orderedBy: ORDERED_BY,
      decidedBy: sql<string | null>`${deciders.firstname} || ' ' || ${deciders.lastname}`,
    })
    .from(approvals)
    .innerJoin(orders, eq(orders.id, approvals.orderId))
    .innerJoin(pharmacies, eq(pharmacies.kunnr, orders.kunnr))
    .leftJoin(users, eq(users.id, orders.userId))
    .leftJoin(deciders, eq(deciders.id, approvals.decidedBy))
    .where(and(isTheirs(orders.kunnr, caller), matches))
    .orderBy(desc(IS_AWAITING), desc(orders.id))
    .limit(limit)
    .offset(offset);
  return found.map(({ order, approval, ...names }) => ({
    order,
    approval,
    row: {
      ...names,
      orderNumber: String(order.id),
      kunnr: order.kunnr,
      askedAt: approval.askedAt.toISOString(),
      amount: toPesos(approval.amount),
      cause: approval.cause,
      state: stateOf(order, approval),
      decidedAt: approval.decidedAt?.toISOString() ?? null,
      reason: approval.reason,
    },
  }));
}

export async function countApprovals(db: Db, caller: Caller, matches?: SQL): Promise<number> {
  const counted = await db
    .select({ count: count() })
    .from(approvals)
    .innerJoin(orders, eq(orders.id, approvals.orderId))
    .where(and(isTheirs(orders.kunnr, caller), matches));
  return only(counted).count;
}

export async function findApproval(db: Db, caller: Caller, orderNumber: string): Promise<Found> {
  const [found] = await findApprovals(db, caller, eq(orders.id, toId(orderNumber)));
  if (!found)
    throw notFound(
      'No encontramos ese pedido entre los que necesitan aprobación.',
      'order_not_found',
    );
  return found;
}

/** Nobody rejects their own order, so one that its maker ended was withdrawn. */
function stateOf({ status, userId }: Order, { decidedBy }: Approval): string {
  if (status === 'rejected') return decidedBy === userId ? 'withdrawn' : 'rejected';
  return status === 'awaiting' ? status : 'approved';
}
