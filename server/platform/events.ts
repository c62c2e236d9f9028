import { currentActor, currentReason, type Actor } from './actor';
import { differencesOf, type Change } from './changes';
import type { Db } from './database/Database';
import { inOneTrip } from './database/inOneTrip';
import { insertMany, notify } from './database/sql';
import { events } from './tables';

/** Hears the type of each event as it commits. */
export const EVENTS_CHANNEL = 'events';

interface NewEvent<Data> extends Change {
  kunnr: string | null;
  now: Date;
  data: Data;
  /** For a call that proves who its caller is by itself, with no session or key. */
  actor?: Actor;
}

/** A kind of thing that happens. Its domain defines it; notifications and webhooks consume it. */
export interface EventKind<Data extends object> {
  type: string;
  /** Call it with the transaction that makes the thing happen, so that both commit or neither. */
  publish(tx: Db, event: NewEvent<Data>): Promise<void>;
}

export type DataOf<Kind> = Kind extends EventKind<infer Data> ? Data : never;

export function defineEvent<Data extends object>(type: string): EventKind<Data> {
  return {
    type,
    async publish(tx, { kunnr, now, data, actor = currentActor(), ...change }) {
      const trail = { actor, reason: currentReason(), changes: differencesOf(change) };
      await inOneTrip([
        insertMany(tx, events, [{ type, kunnr, data, createdAt: now, ...trail }]),
        notify(tx, EVENTS_CHANNEL, type),
      ]);
    },
  };
}
