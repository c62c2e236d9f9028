import { and, desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import {
  cancelWaitingList,
  listWaitingLists,
  reviewWaitingList,
  type WaitingList,
} from '../../../../src/core/contract/operator/imports';
import type { Db } from '../../database/Database';
import type { EventKind } from '../../events';
import { route, type Context, type Route } from '../../http/route';
import { wholeList } from '../../lists';
import { conflict, notFound } from '../../Refusal';
import { say } from '../../say';
import { listCancelled, listReviewed } from './events';
import { summaryOf } from './summaryOf';
import { IS_WAITING, waitingLists } from './tables';

/** Beside all those that wait or need a review. */
const LATEST_SHOWN = 10;

const { id, day, loadedAt, status, needsReview } = waitingLists;

export const waitingListRoutes: Route[] = [
  route(listWaitingLists, async ({ db }) => {
    const latest = db
      .select({ id })
      .from(waitingLists)
      .where(inArray(status, ['applied', 'failed', 'cancelled']))
      .orderBy(desc(id))
      .limit(LATEST_SHOWN);
    const isOpen = or(inArray(status, ['waiting', 'running']), eq(needsReview, true));
    return wholeList(await readLists(db, or(isOpen, inArray(id, latest))));
  }),

  route(cancelWaitingList, async (context) => {
    const set = { status: 'cancelled', base64: null } as const;
    const list = await changeList(context, { when: IS_WAITING, set, event: listCancelled });
    if (list.status === 'cancelled') return list;
    throw conflict(
      say(
        `List ${list.id} cannot be cancelled, as it no longer waits. ${list.summary}`,
        `La lista ${list.id} no se puede cancelar, porque ya no espera. ${list.summary}`,
      ),
      'not_waiting',
    );
  }),

  route(reviewWaitingList, (context) =>
    changeList(context, {
      when: eq(needsReview, true),
      set: { needsReview: false },
      event: listReviewed,
    }),
  ),
];

interface ListChange {
  when: SQL;
  set: Partial<typeof waitingLists.$inferInsert>;
  event: EventKind<{ id: number }>;
}

/** Gives the list as it then is, changed or not. */
async function changeList(
  { db, now, input }: Context<{ id: number }>,
  { when, set, event }: ListChange,
): Promise<WaitingList> {
  const isThis = eq(id, input.id);
  await db.transaction(async (tx) => {
    const changed = await tx
      .update(waitingLists)
      .set(set)
      .where(and(isThis, when))
      .returning({ list: id, day });
    for (const after of changed) {
      await event.publish(tx, { kunnr: null, now, data: { id: input.id }, after });
    }
  });
  const [list] = await readLists(db, isThis);
  if (list) return list;
  throw notFound(say(`There is no list ${input.id}.`, `La lista ${input.id} no existe.`));
}

/** The last to run comes first. */
async function readLists(db: Db, which?: SQL): Promise<WaitingList[]> {
  const { options, loadedBy, outcome, failure } = waitingLists;
  const rows = await db
    .select({ id, day, status, needsReview, options, loadedBy, loadedAt, outcome, failure })
    .from(waitingLists)
    .where(which)
    .orderBy(desc(day), desc(loadedAt), desc(id));
  return rows.map(({ options, failure, ...row }) => ({
    ...row,
    loadedAt: row.loadedAt.toISOString(),
    reason: options.reason,
    summary: summaryOf(row, failure),
  }));
}
