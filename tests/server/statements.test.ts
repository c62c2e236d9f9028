import { setTimeout as sleep } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOneTrip } from '../../server/platform/database/inOneTrip';
import { causesOf } from '../../server/platform/database/isOutage';
import { repeatedQuery } from '../../server/platform/database/repeated';
import { insertMany, insertOne } from '../../server/platform/database/sql';
import { events, settings } from '../../server/platform/tables';
import { openTestGateway } from '../support/gateway';

const { db } = await openTestGateway('empty');

const text = fc.oneof(
  fc.constantFrom('', 'null', 'NULL', '{a,b}', '"', '\\', '\\ud83d', 'a\nb', '💊'),
  fc.string(),
);
const event = fc.record(
  {
    kunnr: fc.option(text),
    data: fc.record({ text, list: fc.array(fc.option(fc.integer())) }, { noNullPrototype: true }),
    createdAt: fc.integer({ min: 0, max: 2e9 }).map((at) => new Date(1.7e12 + at)),
    reason: fc.option(text),
    failures: fc.nat(),
  },
  { requiredKeys: ['data', 'createdAt'] },
);
const withoutIds = (rows) => rows.map((row) => ({ ...row, id: 0, type: '' }));
const stored = (type: string) =>
  db.select().from(events).where(eq(events.type, type)).orderBy(events.id);

test("rows are inserted in their order, and as Drizzle's own insert stores them", async () => {
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 1, maxLength: 5 }), async (given) => {
      const [ours, theirs] = [`ours ${run}`, `theirs ${run++}`];
      const rowsOf = (type: string) => given.map((row) => ({ ...row, type, consumed: true }));
      await insertMany(db, events, rowsOf(ours));
      await db.insert(events).values(rowsOf(theirs));
      expect(withoutIds(await stored(ours))).toEqual(withoutIds(await stored(theirs)));
      const one = await insertOne(db, events, rowsOf(ours)[0]!);
      expect(one).toEqual((await stored(ours)).at(-1));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a text that was cut within a character is still stored', async () => {
  const cut = '💊'.slice(0, 1);
  const row = { type: 'cut', consumed: true, createdAt: new Date(), reason: cut, data: { cut } };
  expect(await insertOne(db, events, row)).toMatchObject({
    reason: '\uFFFD',
    data: { cut: '\uFFFD' },
  });
});

test('steps that travel together fail with the cause, and none writes after the rollback', async () => {
  const write = (tx) => insertMany(tx, settings, [{ key: 'late', stored: { value: 1 } }]);
  let late;
  const failure = await db
    .transaction((tx) => {
      late = sleep(50).then(() => write(tx));
      return inOneTrip([late, repeatedQuery(tx, sql`select 1 / ${0}::int`)]);
    })
    .catch((error) => error);
  await expect(late).rejects.toThrow();
  expect(causesOf(failure).at(-1)!.message).toBe('division by zero');
  expect(await db.select().from(settings).where(eq(settings.key, 'late'))).toEqual([]);
  // A statement that was first sent to a failed transaction is not taken for parsed.
  await db.transaction(write);
});
