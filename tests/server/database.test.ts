import { expect, test } from 'vitest';
import type { EmbeddedDatabase } from '../../server/platform/database/openEmbedded';
import { defineEvent, EVENTS_CHANNEL } from '../../server/platform/events';
import { defineSetting } from '../../server/platform/settings';
import { openTestGateway } from '../support/gateway';
import { onPostgres } from '../support/templates';

const { db, gateway } = await openTestGateway('empty');
const { database } = gateway;

test('an event is heard when it commits, and never if it rolls back', async () => {
  const heard: string[] = [];
  const stop = await database.listen(EVENTS_CHANNEL, (type) => heard.push(type));
  const event = { kunnr: null, now: new Date(), data: {} };
  const failing = db.transaction(async (tx) => {
    await defineEvent('test.lost').publish(tx, event);
    tx.rollback();
  });
  await expect(failing).rejects.toThrow();
  await db.transaction((tx) => defineEvent('test.kept').publish(tx, event));
  await expect.poll(() => heard).toEqual(['test.kept']);
  stop();
});

test.skipIf(onPostgres)('the embedded engine syncs every commit to disk', async () => {
  const { files } = database as EmbeddedDatabase;
  const before = files.syncs;
  for (let count = 0; count < 5; count++) await defineSetting('test', 0).write(db, count);
  expect(files.syncs - before).toBeGreaterThanOrEqual(5);
});

test('a named lock runs work in turn, or not at all when asked only if free', async () => {
  const steps: string[] = [];
  let second: Promise<unknown> | undefined;
  await database.withLock('test', async () => {
    second = database.withLock('test', async () => steps.push('second'));
    await database.withLock('test', async () => steps.push('never'), { ifFree: true });
    steps.push('first');
  });
  await second;
  expect(steps).toEqual(['first', 'second']);
});
