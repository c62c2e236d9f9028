/** What follows from events. Each event is consumed once, in the transaction that marks it so. */
import { and, gt, not, sql } from 'drizzle-orm';
import type { Db } from './database/Database';
import { idList } from './database/sql';
import { EVENTS_CHANNEL, type EventKind } from './events';
import type { Gateway } from './Gateway';
import type { Job } from './jobs';
import { events } from './tables';

export interface Happened<Data = object> {
  id: number;
  type: string;
  kunnr: string | null;
  data: Data;
  createdAt: Date;
}

export interface Reaction {
  type: string;
  run(tx: Db, happened: Happened[]): Promise<unknown>;
}

const BATCH = 200;

/** `run` gets the events in batches, and may only use the database: it queues what must be sent. */
export function reaction<Data extends object>(
  { type }: EventKind<Data>,
  run: (tx: Db, happened: Happened<Data>[]) => Promise<unknown>,
): Reaction {
  return { type, run: run as Reaction['run'] };
}

export function consumeEvents(reactions: readonly Reaction[]): Job {
  return {
    name: 'events',
    every: 5000,
    wakesOn: EVENTS_CHANNEL,
    async run(gateway) {
      // Ids commit out of order, so this mark lasts one run. It only steps over a failing event.
      let after = 0;
      for (;;) {
        const waiting = await gateway.db
          .select({ id: events.id })
          .from(events)
          .where(and(not(events.consumed), gt(events.id, after)))
          .orderBy(events.id)
          .limit(BATCH);
        const ids = waiting.map(({ id }) => id);
        if (ids.length > 0) await consume(gateway, reactions, ids);
        if (ids.length < BATCH) return;
        after = Math.max(...ids);
      }
    },
  };
}

/** An event whose reaction fails waits for the next run, and holds up no other. */
async function consume(
  gateway: Gateway,
  reactions: readonly Reaction[],
  ids: number[],
): Promise<void> {
  try {
    await gateway.db.transaction(async (tx) => {
      const claimed = await tx
        .update(events)
        .set({ consumed: true })
        .where(and(sql`${events.id} = any(${idList(ids)})`, not(events.consumed)))
        .returning();
      claimed.sort((one, other) => one.id - other.id);
      for (const { type, run } of reactions) {
        const happened = claimed.filter((event) => event.type === type);
        if (happened.length > 0) await run(tx, happened);
      }
    });
  } catch (error) {
    if (ids.length === 1) return gateway.log.error({ err: error, event: ids[0] }, 'event failed');
    for (const id of ids) await consume(gateway, reactions, [id]);
  }
}
