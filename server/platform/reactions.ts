/** What follows from events. Each event is consumed once, in the transaction that marks it so. */
import { and, eq, gt, isNotNull, isNull, lte, not, or, sql } from 'drizzle-orm';
import type { Db } from './database/Database';
import { idList } from './database/sql';
import { EVENTS_CHANNEL, type EventKind } from './events';
import type { Gateway } from './Gateway';
import type { Job } from './jobs';
import { metricsOf } from './operations/metrics';
import { events } from './tables';
import { later } from './time';

export interface StoredEvent<Data = object> {
  id: number;
  type: string;
  kunnr: string | null;
  data: Data;
  createdAt: Date;
}

export interface Reaction {
  type: string;
  run(tx: Db, stored: StoredEvent[], now: Date): Promise<unknown>;
}

type Waiting = Pick<typeof events.$inferSelect, keyof typeof WAITING>;

const WAITING = { id: events.id, type: events.type, failures: events.failures };
const BATCH = 200;
const RETRIES_PER_RUN = 50;
const FIRST_WAIT = 5000;
const LONGEST_WAIT = 15 * 60_000;

const hasFailed = and(not(events.consumed), isNotNull(events.nextAttemptAt));

/** `run` gets the events in batches, and may only use the database: it queues what must be sent. */
export function reaction<Data extends object>(
  { type }: EventKind<Data>,
  run: (tx: Db, stored: StoredEvent<Data>[], now: Date) => Promise<unknown>,
): Reaction {
  return { type, run: run as Reaction['run'] };
}

export function consumeEvents(reactions: readonly Reaction[]): Job {
  return {
    name: 'events',
    every: FIRST_WAIT,
    wakesOn: EVENTS_CHANNEL,
    async run(gateway) {
      await consumeNew(gateway, reactions);
      await retryFailed(gateway, reactions);
      const failing = await gateway.db.$count(events, hasFailed);
      metricsOf(gateway.metrics).failingEvents.set(failing);
    },
  };
}

async function consumeNew(gateway: Gateway, reactions: readonly Reaction[]): Promise<void> {
  for (;;) {
    const batch = await gateway.db
      .select(WAITING)
      .from(events)
      .where(and(not(events.consumed), isNull(events.nextAttemptAt)))
      .orderBy(events.id)
      .limit(BATCH);
    if (batch.length === 0) return;
    // Whatever broke the batch shows again in the event that caused it.
    await consume(gateway, reactions, batch).catch(() => consumeEach(gateway, reactions, batch));
    if (batch.length < BATCH) return;
  }
}

/** A few in each run, after the new ones, so that no number of failing events delays those. */
async function retryFailed(gateway: Gateway, reactions: readonly Reaction[]): Promise<void> {
  const now = gateway.now();
  const isDue = or(
    lte(events.nextAttemptAt, now),
    // Only a clock that has since been set back can have written this.
    gt(events.nextAttemptAt, later(now, 2 * LONGEST_WAIT, 'ms')),
  );
  const due = await gateway.db
    .select(WAITING)
    .from(events)
    .where(and(hasFailed, isDue))
    .orderBy(events.nextAttemptAt, events.id)
    .limit(RETRIES_PER_RUN);
  await consumeEach(gateway, reactions, due);
}

async function consumeEach(
  gateway: Gateway,
  reactions: readonly Reaction[],
  waiting: readonly Waiting[],
): Promise<void> {
  for (const event of waiting) {
    await consume(gateway, reactions, [event]).catch((error: unknown) =>
      postpone(gateway, event, error),
    );
  }
}

function consume(
  { db, now }: Gateway,
  reactions: readonly Reaction[],
  waiting: readonly Waiting[],
): Promise<void> {
  const ids = idList(waiting.map(({ id }) => id));
  return db.transaction(async (tx) => {
    const claimed = await tx
      .update(events)
      .set({ consumed: true })
      .where(and(sql`${events.id} = any(${ids})`, not(events.consumed)))
      .returning();
    claimed.sort((one, other) => one.id - other.id);
    for (const { type, run } of reactions) {
      const stored = claimed.filter((event) => event.type === type);
      if (stored.length > 0) await run(tx, stored, now());
    }
  });
}

/** An event is never given up, as it may be an order that the ERP has not heard of. */
async function postpone(gateway: Gateway, event: Waiting, error: unknown): Promise<void> {
  const { id, type } = event;
  const failures = event.failures + 1;
  const wait = Math.min(FIRST_WAIT * 2 ** event.failures, LONGEST_WAIT);
  const nextAttemptAt = later(gateway.now(), wait, 'ms');
  // In an outage this fails too, which ends the run with nothing counted against the event.
  await gateway.db.update(events).set({ failures, nextAttemptAt }).where(eq(events.id, id));
  gateway.log.error({ err: error, event: id, type, failures, nextAttemptAt }, 'event failed');
  metricsOf(gateway.metrics).eventFailures.inc({ type });
}
