/** A delivery as the pharmacy that receives it sees it. */
import { and, count, desc, eq, gte, inArray, or, sql } from 'drizzle-orm';
import type { PageSetting } from '../../src/core/contract/fields';
import type { Reception, ReceptionSummary } from '../../src/core/contract/receiving';
import type { ReceptionStatus } from '../../src/core/rules/receiving';
import { findPharmacy } from '../accounts/pharmacies';
import { users } from '../accounts/tables';
import { deliveries, type Delivery } from '../deliveries/tables';
import type { Db } from '../platform/database/Database';
import { only, pageWindow } from '../platform/database/sql';
import type { List } from '../platform/lists';
import { dayAt, midnightDaysAgo } from '../platform/time';
import { billedLines, claimedLines } from './billing';
import { readEntries, USER_NAME } from './entries';
import { expectedProducts } from './expectedProducts';
import { receptions } from './tables';

const LISTED_DAYS = 7;

export async function listReceptions(
  db: Db,
  kunnr: string,
  now: Date,
  page?: PageSetting,
): Promise<List<ReceptionSummary>> {
  const itsReception = eq(receptions.deliveryId, deliveries.id);
  const matches = and(
    eq(deliveries.kunnr, kunnr),
    sql`${deliveries.totalUnits} > 0`,
    or(
      gte(deliveries.cutoffAt, midnightDaysAgo(now, LISTED_DAYS)),
      inArray(receptions.status, ['counting', 'toClaim']),
    ),
  );
  const receivedLast = sql`${receptions.status} is not distinct from 'received'`;
  const { limit, offset } = pageWindow(page);
  const rows = await db
    .select({ delivery: deliveries, status: receptions.status })
    .from(deliveries)
    .leftJoin(receptions, itsReception)
    .where(matches)
    .orderBy(receivedLast, desc(deliveries.cutoffAt), desc(deliveries.id))
    .limit(limit)
    .offset(offset);
  const counted = await db
    .select({ totalRows: count() })
    .from(deliveries)
    .leftJoin(receptions, itsReception)
    .where(matches);
  return { rowList: rows.map((row) => summaryOf(row.delivery, row.status)), ...only(counted) };
}

export async function readReception(
  db: Db,
  delivery: Delivery,
  { now, skip, seesReturns }: { now: Date; skip?: number; seesReturns: boolean },
): Promise<Reception> {
  const { id, kunnr } = delivery;
  // Read first, so that the products cover every entry even while a colleague scans.
  const entries = await readEntries(db, id, skip);
  const [stored] = await db
    .select({ status: receptions.status, finishedAt: receptions.finishedAt, by: USER_NAME })
    .from(receptions)
    .leftJoin(users, eq(users.id, receptions.finishedBy))
    .where(eq(receptions.deliveryId, id));
  return {
    ...summaryOf(delivery, stored?.status),
    pharmacyName: (await findPharmacy(db, kunnr)).name,
    today: dayAt(now),
    finishedAt: stored?.finishedAt?.toISOString() ?? null,
    finishedBy: stored?.by ?? null,
    products: await expectedProducts(db, id, await billedLines(db, id)),
    entries,
    claims: seesReturns ? await claimsOf(db, delivery) : [],
  };
}

async function claimsOf(db: Db, delivery: Delivery): Promise<Reception['claims']> {
  const requests = new Map((await claimedLines(db, delivery)).map((line) => [line.returnId, line]));
  return [...requests.values()].map(({ returnId, type, totalUnits }) => ({
    orderNumber: String(returnId),
    type,
    totalUnits,
  }));
}

function summaryOf(delivery: Delivery, status?: ReceptionStatus | null): ReceptionSummary {
  return {
    deliveryNumber: String(delivery.id),
    kunnr: delivery.kunnr,
    cutoffDate: delivery.cutoffAt.toISOString(),
    isPreparing: delivery.status === 'preparing',
    totalUnits: delivery.totalUnits,
    status: status ?? 'pending',
  };
}
