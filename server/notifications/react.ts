/** The three ways in which an event reaches a pharmacy. `reactions.ts` lists which does what. */
import { inArray, or } from 'drizzle-orm';
import type { Topic } from '../../src/core/contract/hub';
import { pharmacies } from '../accounts/tables';
import { noteExceeded } from '../ledger/exceeded';
import { noteOverdue } from '../ledger/overdue';
import { customerStatusOf } from '../ledger/standing';
import type { Db } from '../platform/database/Database';
import type { EventKind } from '../platform/events';
import { reaction, type StoredEvent, type Reaction } from '../platform/reactions';
import { addNotifications, type NewNotification } from './addNotifications';
import { sendPushes, type Push } from './pushes';

export type Wording = Omit<NewNotification, 'kunnr' | 'createdAt'>;

/** Makes a notification of each event that `word` has words for. */
export function notifies<Data extends object>(
  kind: EventKind<Data>,
  word: (data: Data, kunnr: string) => Wording | undefined,
): Reaction {
  return reaction(kind, (tx, stored) =>
    addNotifications(
      tx,
      stored.flatMap(({ kunnr, data, createdAt }) => {
        const wording = kunnr && word(data, kunnr);
        return wording ? [{ ...wording, kunnr, createdAt }] : [];
      }),
    ),
  );
}

/** Has the pharmacy's open pages ask again for the calls that `show` a topic. */
export function refreshes(kind: EventKind<object>, topic: Topic): Reaction {
  return reaction(kind, (tx, stored) =>
    sendPushes(
      tx,
      kunnrsOf(stored).map((kunnr) => changeOf(topic, kunnr)),
    ),
  );
}

/** For what may change an account's status. An event of no one pharmacy has them all ask again. */
export function pushesStatus(kind: EventKind<object>): Reaction {
  return reaction(kind, (tx, stored, now) => {
    const kunnrs = kunnrsOf(stored);
    return pushStatus(tx, now, kunnrs.includes(null) ? undefined : (kunnrs as string[]));
  });
}

/** For a change of a pharmacy that its branches may follow. */
export function pushesStatusWithBranches(kind: EventKind<object>): Reaction {
  return reaction(kind, async (tx, stored, now) => {
    const named = kunnrsOf(stored).filter((kunnr) => kunnr !== null);
    const { kunnr, parentKunnr } = pharmacies;
    const family = await tx
      .select({ kunnr })
      .from(pharmacies)
      .where(or(inArray(kunnr, named), inArray(parentKunnr, named)));
    await pushStatus(
      tx,
      now,
      family.map((row) => row.kunnr),
    );
  });
}

async function pushStatus(tx: Db, now: Date, kunnrs?: string[]): Promise<void> {
  await noteExceeded(tx, kunnrs);
  await noteOverdue(tx, now, kunnrs);
  if (!kunnrs) return sendPushes(tx, [changeOf('status', null)]);
  const changed = await tx.select().from(pharmacies).where(inArray(pharmacies.kunnr, kunnrs));
  for (const pharmacy of changed) {
    const { kunnr } = pharmacy;
    const message = { kunnr, ...(await customerStatusOf(tx, pharmacy, now)) };
    await sendPushes(tx, [{ kunnr, target: 'customerStatus', message }]);
  }
}

export function changeOf(topic: Topic, kunnr: string | null): Push {
  return { kunnr, target: 'changed', message: { topic, kunnr } };
}

function kunnrsOf(stored: readonly StoredEvent[]): (string | null)[] {
  return [...new Set(stored.map(({ kunnr }) => kunnr))];
}
