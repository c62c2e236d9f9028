/** What each branch of a file comes to: an order already placed, or one to review. */
import { and, eq, sql } from 'drizzle-orm';
import type { BranchOrder, FileBranches } from '../../../src/core/contract/fileBranches';
import { toCentavos, toPesos } from '../../../src/core/rules/money';
import type { Pharmacy, User } from '../../accounts/caller';
import { withBranches } from '../../accounts/pharmacies';
import type { Viewer } from '../../catalogue/Viewer';
import { standingOf } from '../../ledger/standing';
import { creditRefusal } from '../../orders/placeOrder';
import { orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { describeDraft } from '../describeDraft';
import { COUNT_OF_LINES } from '../drafts';
import { reviewLines } from '../reviewLines';
import { orderFiles, type OrderFile } from '../tables';
import { branchFinder } from './findBranch';
import { branchesOf, partOf, unplacedOf } from './parts';
import { groupUnplaced } from './unplaced';
import { isUnplaced } from '../../../src/core/rules/orderStatus';

/** `file` is the draft, or once that is gone, any of the orders that it became. */
export async function describeBranches(
  db: Db,
  user: User,
  file: OrderFile,
  now: Date,
): Promise<FileBranches> {
  const own = await withBranches(db, user.kunnr);
  const draftId = file.splitFrom ?? file.id;
  const isOpen = !file.orderId;
  const placed = await placedOrders(db, user, draftId);
  const waiting = isOpen ? branchesOf(file) : [];
  const all: BranchOrder[] = [];
  for (const pharmacy of own) {
    const { kunnr, name } = pharmacy;
    const order = placed.get(kunnr);
    if (order) all.push({ ...order, kunnr, name });
    else if (waiting.includes(kunnr)) all.push(await toReview(db, { pharmacy, now }, file));
  }
  const unplaced = isOpen ? unplacedOf(file) : [];
  const isFree = ({ kunnr }: Pharmacy): boolean => !placed.has(kunnr);
  return {
    draftId: isOpen ? draftId : null,
    fileName: file.fileName,
    orders: all,
    totalUnplaced: unplaced.length,
    unplaced: groupUnplaced(unplaced, branchFinder(own)),
    choices: own.filter(isFree).map(({ kunnr, name }) => ({ kunnr, name })),
  };
}

async function toReview(db: Db, viewer: Viewer, draft: OrderFile): Promise<BranchOrder> {
  const { pharmacy, now } = viewer;
  const part = partOf(draft, pharmacy.kunnr);
  const rows = await reviewLines(db, viewer, part);
  const { totalLines, totalFaltas, summary } = await describeDraft(db, viewer, part, rows);
  const refusal = creditRefusal(await standingOf(db, pharmacy, now), toCentavos(summary.total));
  return {
    kunnr: pharmacy.kunnr,
    name: pharmacy.name,
    orderNumber: null,
    obstacle: refusal?.message ?? null,
    totalLines,
    totalFaltas,
    totalUnits: summary.totalUnits,
    total: summary.total,
  };
}

async function placedOrders(
  db: Db,
  user: User,
  draftId: string,
): Promise<Map<string, Omit<BranchOrder, 'name'>>> {
  const { id, kunnr, status, total, totalUnits } = orders;
  const totalFaltas = sql<number>`coalesce(jsonb_array_length(${orderFiles.faltas}), 0)`;
  const rows = await db
    .select({ id, kunnr, status, total, totalUnits, totalFaltas, totalLines: COUNT_OF_LINES })
    .from(orderFiles)
    .innerJoin(orders, eq(orders.id, orderFiles.orderId))
    .where(and(eq(orderFiles.userId, user.id), eq(orderFiles.splitFrom, draftId)));
  return new Map(
    rows.map((row) => [
      row.kunnr,
      {
        ...row,
        total: toPesos(row.total),
        orderNumber: String(row.id),
        unplaced: isUnplaced(row.status) ? row.status : undefined,
        obstacle: null,
      },
    ]),
  );
}
