import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { toKunnr } from '../../../src/core/rules/codes';
import { pharmacies } from '../../accounts/tables';
import { writeBackup } from '../backup/writeBackup';
import type { Db } from '../database/Database';
import { route, type Route } from '../http/route';
import { notFound } from '../Refusal';
import { events } from '../tables';
import { dayAt } from '../time';
import { getAuditTrail, getBackup, getMetrics } from './contract';

const DEFAULT_LIMIT = 50;

export const operationRoutes: Route[] = [
  route(getMetrics, async ({ gateway: { metrics } }) => ({
    fileName: 'metrics.txt',
    contentType: metrics.contentType,
    bytes: Buffer.from(await metrics.metrics()),
  })),

  route(getBackup, async ({ db, now }) => ({
    fileName: `botica-${dayAt(now)}.backup`,
    contentType: 'application/gzip',
    bytes: await writeBackup(db, now),
  })),

  route(getAuditTrail, async ({ db, input: { customer, type, before, limit = DEFAULT_LIMIT } }) => {
    const matches = and(
      customer ? eq(events.kunnr, await knownKunnr(db, customer)) : undefined,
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
  }),
];

/** Or a mistyped number would read as a customer to whom nothing happened. */
async function knownKunnr(db: Db, customer: string): Promise<string> {
  const kunnr = toKunnr(customer) ?? '';
  if (await db.$count(pharmacies, eq(pharmacies.kunnr, kunnr))) return kunnr;
  throw notFound(`There is no customer ${customer}.`);
}
