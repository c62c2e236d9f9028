import { count, sql } from 'drizzle-orm';
import { beforeEach, describe, expect, test } from 'vitest';
import { eventRetention } from '../../server/domains';
import { defineEvent } from '../../server/platform/events';
import { consumeEvents, reaction } from '../../server/platform/reactions';
import { events } from '../../server/platform/tables';
import { auditRoutes } from '../../server/reports/auditRoutes';
import { getAuditTrail, getMetrics } from '../../src/core/contract/operator/operations';
import { openTestGateway } from '../support/gateway';
import { rowsRead } from '../support/rowsRead';
import { watchLog } from '../support/watchLog';

const { db, gateway, operator, advance, addPharmacy } = await openTestGateway('empty');
beforeEach(async () => void (await db.execute(sql`truncate ${events}`)));

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const addEvents = (length: number, fields: Partial<typeof events.$inferInsert>) =>
  db.insert(events).values(
    Array.from({ length }, () => ({
      type: 'order.placed',
      data: {},
      createdAt: gateway.now(),
      ...fields,
    })),
  );

describe('a reaction that fails', () => {
  const tested = defineEvent<{ isBad?: boolean }>('test.tested');
  const addTested = (length: number, isBad: boolean) =>
    addEvents(length, { type: tested.type, data: { isBad } });
  const metrics = async () => (await operator.call(getMetrics)).bytes.toString();

  function startConsumer() {
    const state = { isMended: false, consumed: 0, log: watchLog(gateway) };
    const job = consumeEvents([
      reaction(tested, async (tx, happened) => {
        if (!state.isMended && happened.some(({ data }) => data.isBad))
          await tx.execute(sql`select 1 / 0`);
        state.consumed += happened.length;
      }),
    ]);
    return Object.assign(state, { run: () => job.run(gateway) });
  }

  test('is counted, tried ever less often, and never given up', async () => {
    const consumer = startConsumer();
    await addTested(1, true);
    await consumer.run();
    for (const seconds of [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]) {
      const before = consumer.log.length;
      advance(seconds * 500);
      await consumer.run();
      expect(consumer.log).toHaveLength(before);
      advance(seconds * 500);
      await consumer.run();
      expect(consumer.log).toHaveLength(before + 1);
    }
    expect(consumer.log.at(-1)).toMatchObject({ type: 'test.tested', failures: 11 });
    expect(await metrics()).toContain('botica_event_failures_total{type="test.tested"} 11\n');
    expect(await metrics()).toContain('botica_events_failing 1\n');

    consumer.isMended = true;
    advance(15 * MINUTE);
    await consumer.run();
    expect(consumer.consumed).toBe(1);
    expect(await metrics()).toContain('botica_events_failing 0\n');
  });

  test('holds up no other event, though more than a batch of them fail', async () => {
    const consumer = startConsumer();
    await addTested(3, false);
    await addTested(210, true);
    await addTested(3, false);
    await consumer.run();
    expect(consumer.consumed).toBe(6);
    expect(await metrics()).toContain('botica_events_failing 210\n');
  });

  test('is tried again after the clock is set back', async () => {
    const consumer = startConsumer();
    await addTested(1, true);
    advance(365 * DAY);
    await consumer.run();
    advance(-365 * DAY);
    consumer.isMended = true;
    await consumer.run();
    expect(consumer.consumed).toBe(1);
  });
});

test("only the catalogue's old, consumed events are deleted", async () => {
  await addEvents(1200, { type: 'catalogue.changed', consumed: true });
  await addEvents(1, { type: 'catalogue.changed' });
  await addEvents(1, { type: 'order.placed', consumed: true });
  advance(2 * DAY);
  await addEvents(2, { type: 'catalogue.changed', consumed: true });
  advance(89 * DAY);
  await eventRetention.run(gateway);
  const left = await db
    .select({ type: events.type, consumed: events.consumed, count: count() })
    .from(events)
    .groupBy(events.type, events.consumed)
    .orderBy(events.type, events.consumed);
  expect(left).toEqual([
    { type: 'catalogue.changed', consumed: false, count: 1 },
    { type: 'catalogue.changed', consumed: true, count: 2 },
    { type: 'order.placed', consumed: true, count: 1 },
  ]);
});

test("the audit reads one customer's events, or one type's, without scanning the rest", async () => {
  const kunnr = await addPharmacy();
  await addEvents(3, { type: 'user.removed', kunnr });
  await addEvents(5000, { kunnr: '0000000001' });
  await db.execute(sql`analyze ${events}`);
  for (const input of [{ customer: kunnr }, { type: 'user' }]) {
    expect(await operator.call(getAuditTrail, input)).toMatchObject({ totalRows: 3 });
    const read = await rowsRead(db, 'events', async (tx) =>
      auditRoutes[0]!.handle({ db: tx, input } as never),
    );
    expect(read).toBeLessThan(20);
  }
});
