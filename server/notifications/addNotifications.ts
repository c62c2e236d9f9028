import type { Db } from '../platform/database/Database';
import { sendPushes, type Push } from './pushes';
import { notifications } from './tables';

export type NewNotification = Omit<typeof notifications.$inferInsert, 'id'>;

/** Keeps each statement under the limit on parameters. */
const BATCH = 500;

/** Stores notifications and pushes each to its pharmacy. Resolves to their ids. */
export async function addNotifications(
  tx: Db,
  added: readonly NewNotification[],
): Promise<number[]> {
  const ids: number[] = [];
  for (let first = 0; first < added.length; first += BATCH) {
    const stored = await tx
      .insert(notifications)
      .values(added.slice(first, first + BATCH))
      .returning();
    await sendPushes(tx, stored.map(toPush));
    ids.push(...stored.map(({ id }) => id));
  }
  return ids;
}

function toPush(stored: typeof notifications.$inferSelect): Push {
  const { id, kunnr, needs, subject, icon, createdAt } = stored;
  const message = { id: String(id), subject, typeIcon: icon, startDate: createdAt.toISOString() };
  return { kunnr, needs, target: 'newNotification', message };
}
