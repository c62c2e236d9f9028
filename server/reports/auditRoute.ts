import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import { findPharmacy } from '../accounts/pharmacies';
import { route, type Route } from '../platform/http/route';
import { events } from '../platform/tables';

const DEFAULT_LIMIT = 50;

export const auditRoute: Route = route(
  getAuditTrail,
  async ({ db, input: { customer, type, before, limit = DEFAULT_LIMIT } }) => {
    // An unknown customer is refused, so that a typo does not look like an empty history.
    const matches = and(
      customer ? eq(events.kunnr, (await findPharmacy(db, customer)).kunnr) : undefined,
      type ? sql`starts_with(${events.type}, ${type})` : undefined,
      before ? lt(events.id, before) : undefined,
    );
    const rows = await db
      .select()
      .from(events)
      .where(matches)
      .orderBy(desc(events.id))
      .limit(limit);
    return {
      rowList: rows.map((event) => ({
        ...event,
        at: event.createdAt.toISOString(),
        details: JSON.stringify(event.data),
      })),
      totalRows: await db.$count(events, matches),
    };
  },
);
