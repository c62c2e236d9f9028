import { and, desc, eq, lt, sql, type SQL } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import {
  getAuditTrail,
  searchAuditTrail,
  type AuditRow,
} from '../../src/core/contract/operator/operations';
import { findPharmacy } from '../accounts/pharmacies';
import { findCountedPage } from '../platform/database/countedPage';
import type { Db } from '../platform/database/Database';
import { route, type Route } from '../platform/http/route';
import { events, IS_BY_OPERATOR } from '../platform/tables';
const DEFAULT_LIMIT = 50;

export const auditRoutes: Route[] = [
  route(getAuditTrail, async ({ db, input: { customer, type, before, limit = DEFAULT_LIMIT } }) => {
    const matches = and(
      await isAbout(db, customer, type),
      before ? lt(events.id, before) : undefined,
    );
    return {
      rowList: await rowsOf(db, matches, limit),
      totalRows: await db.$count(events, matches),
    };
  }),

  route(
    searchAuditTrail,
    async ({ db, input: { kunnr, type, byOperators, actor, pageSetting } }) => {
      const matches = and(
        await isAbout(db, kunnr, type),
        byOperators || actor ? IS_BY_OPERATOR : undefined,
        actor ? sql`lower(${events.actor} ->> 'name') = lower(${actor})` : undefined,
      );
      const { isOnPage, ...counts } = await findCountedPage(db, events.id, {
        matches,
        order: desc(events.id),
        pageSetting,
      });
      return { ...counts, rowList: await rowsOf(db, isOnPage) };
    },
  ),
];

/** An unknown customer is refused, so that a typo does not look like an empty history. */
async function isAbout(db: Db, customer?: string, type?: string): Promise<SQL | undefined> {
  return and(
    customer ? eq(events.kunnr, (await findPharmacy(db, customer)).kunnr) : undefined,
    type ? sql`starts_with(${events.type}, ${type})` : undefined,
  );
}

async function rowsOf(
  db: Db,
  matches: SQL | undefined,
  limit = MAX_PAGE_SIZE,
): Promise<AuditRow[]> {
  const rows = await db.select().from(events).where(matches).orderBy(desc(events.id)).limit(limit);
  return rows.map((event) => ({
    ...event,
    at: event.createdAt.toISOString(),
    details: JSON.stringify(event.data),
  }));
}
