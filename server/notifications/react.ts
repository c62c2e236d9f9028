/** The three ways in which an event reaches a pharmacy. `reactions.ts` lists which does what. */
import { inArray } from 'drizzle-orm';
import type { Topic } from '../../src/core/contract/hub';
import { pharmacies } from '../accounts/tables';
import { creditOf } from '../ledger/credit';
import { noteExceeded } from '../ledger/exceeded';
import type { EventKind } from '../platform/events';
import { reaction, type Happened, type Reaction } from '../platform/reactions';
import { addNotifications, type NewNotification } from './addNotifications';
import { sendPushes, type Push } from './pushes';

export type Wording = Omit<NewNotification, 'kunnr' | 'createdAt'>;

/** Makes a notification of each event that `word` has words for. */
export function notifies<Data extends object>(
  kind: EventKind<Data>,
  word: (data: Data, kunnr: string) => Wording | undefined,
): Reaction {
  return reaction(kind, (tx, happened) =>
    addNotifications(
      tx,
      happened.flatMap(({ kunnr, data, createdAt }) => {
        const wording = kunnr && word(data, kunnr);
        return wording ? [{ ...wording, kunnr, createdAt }] : [];
      }),
    ),
  );
}

/** Has the pharmacy's open pages ask again for the calls that `show` a topic. */
export function refreshes(kind: EventKind<object>, topic: Topic): Reaction {
  return reaction(kind, (tx, happened) =>
    sendPushes(
      tx,
      kunnrsOf(happened).map((kunnr) => changeOf(topic, kunnr)),
    ),
  );
}

/** For what may change an account's status. An event of no one pharmacy has them all ask again. */
export function pushesStatus(kind: EventKind<object>): Reaction {
  return reaction(kind, async (tx, happened) => {
    const kunnrs = kunnrsOf(happened);
    await noteExceeded(tx, kunnrs.includes(null) ? undefined : (kunnrs as string[]));
    if (kunnrs.includes(null)) return sendPushes(tx, [changeOf('status', null)]);
    const changed = await tx
      .select()
      .from(pharmacies)
      .where(inArray(pharmacies.kunnr, kunnrs as string[]));
    for (const pharmacy of changed) {
      const { kunnr, gln: bbbnr } = pharmacy;
      const message = { kunnr, bbbnr, estadoID: (await creditOf(tx, pharmacy)).status };
      await sendPushes(tx, [{ kunnr, target: 'customerStatus', message }]);
    }
  });
}

export function changeOf(topic: Topic, kunnr: string | null): Push {
  return { kunnr, target: 'changed', message: { topic, kunnr } };
}

function kunnrsOf(happened: readonly Happened[]): (string | null)[] {
  return [...new Set(happened.map(({ kunnr }) => kunnr))];
}
