/** One user's notifications: their pharmacy's, its branches', and those sent to everyone. */
import { and, desc, eq, inArray, isNull, lt, not, or, sql, type SQL } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import type { getNotifications, Notification } from '../../src/core/contract/notifications';
import { withBranches } from '../accounts/pharmacies';
import { json } from '../platform/database/sql';
import type { UserContext } from '../platform/http/route';
import type { Job } from '../platform/jobs';
import { toId } from '../platform/listFilters';
import { notFound } from '../platform/Refusal';
import { midnightDaysAgo } from '../platform/time';
import { linkFor } from './linkFor';
import { sendPushes } from './pushes';
import { changeOf } from './react';
import { notificationReads, notifications } from './tables';

const DAYS_KEPT = 90;

interface Inbox {
  isTheirs: SQL | undefined;
  isRead: SQL<boolean>;
  find(condition: SQL | undefined, limit: number, offset?: number): Promise<Notification[]>;
}

async function inboxOf({ db, caller: { user, permissions } }: UserContext): Promise<Inbox> {
  const own = await withBranches(db, user.kunnr);
  const branches = own.filter(({ kunnr }) => kunnr !== user.kunnr);
  const isTheirs = and(
    or(
      isNull(notifications.kunnr),
      inArray(
        notifications.kunnr,
        own.map(({ kunnr }) => kunnr),
      ),
    ),
    or(
      isNull(notifications.needs),
      sql`${notifications.needs} ?| array(select jsonb_array_elements_text(${json(permissions)}))`,
    ),
  );
  const isRead = sql<boolean>`exists (select from ${notificationReads}
    where notification_id = ${notifications}.id and user_id = ${user.id})`;
  async function find(
    condition: SQL | undefined,
    limit: number,
    offset = 0,
  ): Promise<Notification[]> {
    const rows = await db
      .select({ stored: notifications, read: isRead })
      .from(notifications)
      .where(and(isTheirs, condition))
      .orderBy(desc(notifications.createdAt), desc(notifications.id))
      .limit(limit)
      .offset(offset);
    return rows.map(({ stored, read }) => ({
      ...stored,
      read,
      id: String(stored.id),
      typeIcon: stored.icon,
      link: linkFor(stored.link, permissions, branches.length > 0 ? stored.kunnr : null),
      startDate: stored.createdAt.toISOString(),
      branchName: branches.find(({ kunnr }) => kunnr === stored.kunnr)?.name ?? null,
    }));
  }
  return { isTheirs, isRead, find };
}

export async function listNotifications(
  context: UserContext<InputOf<typeof getNotifications>>,
): Promise<OutputOf<typeof getNotifications>> {
  const { db, input } = context;
  const { isTheirs, isRead, find } = await inboxOf(context);
  const totalUnread = await db.$count(notifications, and(isTheirs, not(isRead)));
  return {
    result: await find(
      input.onlyUnread ? not(isRead) : undefined,
      input.size,
      input.page * input.size,
    ),
    totalUnread,
    totalRows: input.onlyUnread ? totalUnread : await db.$count(notifications, isTheirs),
  };
}

export async function openNotification(
  context: UserContext<{ id: string }>,
): Promise<Notification> {
  const isIt = eq(notifications.id, toId(context.input.id));
  const [found] = await (await inboxOf(context)).find(isIt, 1);
  if (!found) throw notFound('No encontramos esa notificación.');
  if (found.read || context.caller.impersonator) return found;
  await markRead(context, isIt);
  const { kunnr, id: userId } = context.caller.user;
  await sendPushes(context.db, [{ ...changeOf('notifications', kunnr), userId }]);
  return { ...found, read: true };
}

export async function readAll(context: UserContext): Promise<void> {
  await markRead(context, (await inboxOf(context)).isTheirs);
}

async function markRead({ db, caller }: UserContext, condition: SQL | undefined): Promise<void> {
  await db.execute(sql`
    insert into ${notificationReads} (notification_id, user_id)
    select id, ${caller.user.id} from ${notifications} where ${condition} on conflict do nothing`);
}

export const forgetOldNotifications: Job = {
  name: 'old notifications',
  every: 6 * 60 * 60_000,
  async run({ db, now }) {
    const oldest = midnightDaysAgo(now(), DAYS_KEPT);
    await db.delete(notifications).where(lt(notifications.createdAt, oldest));
  },
};
