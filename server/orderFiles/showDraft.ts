/** What the review shows: a page of the user's draft, or else the order that their last file became. */
import { and, desc, eq, gt } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import type { getDraft } from '../../src/core/contract/orderFiles';
import { toKunnr } from '../../src/core/rules/codes';
import type { User } from '../accounts/caller';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { pagedList } from '../platform/lists';
import { earlier } from '../platform/time';
import { describeBranches } from './branches/describeBranches';
import { isByBranch, needsBranches, partOf } from './branches/parts';
import { describeDraft } from './describeDraft';
import { isDraftOf, viewerOf } from './drafts';
import { reviewLines } from './reviewLines';
import { orderFiles, type OrderFile } from './tables';

type Asked = InputOf<typeof getDraft>;
type Shown = OutputOf<typeof getDraft>;

const RECENT_DAYS = 7;

export async function showDraft(db: Db, user: User, asked: Asked, now: Date): Promise<Shown> {
  const [draft] = await db.select().from(orderFiles).where(isDraftOf(user.id));
  if (draft && !isByBranch(draft)) return pageOf(db, draft, asked, now);
  if (draft && !asked.byBranch) throw needsBranches();
  const file = draft ?? (await lastOrdered(db, user.id, now));
  if (!file || !asked.byBranch || !isByBranch(file)) return noDraft(file?.orderId);

  const branches = await describeBranches(db, user, file, now);
  const shown =
    branches.orders.find(({ kunnr }) => kunnr === toKunnr(asked.branch ?? '')) ??
    branches.orders.find(({ orderNumber }) => !orderNumber) ??
    branches.orders[0];
  const part =
    shown && !shown.orderNumber
      ? await pageOf(db, partOf(file, shown.kunnr), asked, now)
      : noDraft(shown?.orderNumber);
  return { ...part, branches };
}

function noDraft(order?: number | string | null): Shown {
  return { draft: null, rowList: [], totalRows: 0, orderNumber: order ? String(order) : null };
}

async function pageOf(db: Db, draft: OrderFile, asked: Asked, now: Date): Promise<Shown> {
  const viewer = await viewerOf(db, draft, now);
  const rows = await reviewLines(db, viewer, draft);
  const shown = rows.filter((row) => row.status === (asked.status ?? row.status));
  return {
    draft: await describeDraft(db, viewer, draft, rows),
    ...pagedList(shown, asked.pageSetting ?? { PageSize: shown.length }),
    orderNumber: null,
  };
}

async function lastOrdered(db: Db, userId: string, now: Date): Promise<OrderFile | undefined> {
  const [last] = await db
    .select({ file: orderFiles })
    .from(orderFiles)
    .innerJoin(orders, eq(orders.id, orderFiles.orderId))
    .where(
      and(eq(orderFiles.userId, userId), gt(orders.createdAt, earlier(now, RECENT_DAYS, 'days'))),
    )
    .orderBy(desc(orderFiles.orderId))
    .limit(1);
  return last?.file;
}
