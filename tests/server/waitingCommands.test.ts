/** Waiting lists through the `botica` command and real processes. */
import { like } from 'drizzle-orm';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { waitingLists } from '../../server/platform/imports/waiting/tables';
import { events } from '../../server/platform/tables';
import { dayAt } from '../../server/platform/time';
import { dos, record, zipOf } from '../support/alfabeta';
import { withDatabase } from '../support/market';
import { ServedGateway } from '../support/processes';
import { onPostgres } from '../support/templates';

const one = await new ServedGateway('empty').start();
const other = one.twin();
afterAll(() => other.kill().then(() => one.remove()));

test('a list outlasts a kill, and instances that start on its day apply it once', async () => {
  const path = join(one.database.dataDir, 'julio.zip');
  writeFileSync(path, zipOf({ 'manual.dat': dos([record(), record({ number: 2 }).slice(1)]) }));
  const load = (day: string) => one.run('import', 'products', path, '--wait', '--date', day);
  expect((await load('2037-07-01')).stdout).toContain('list 1 waits for 2037-07-01');
  await load('2037-08-01');
  expect((await one.run('waiting', 'cancel', '2')).stdout).toContain('Cancelled.');

  await one.kill();
  const day = dayAt(new Date());
  await withDatabase(one, (db) => db.update(waitingLists).set({ day }));
  await Promise.all([one.start(), onPostgres && other.start()]);
  const shown = async () => (await one.run('waiting', 'list')).stdout;
  await expect
    .poll(shown, { timeout: 30_000 })
    .toMatch(/Applied: 2 rows read, 1 imported.*julio\.zip\n +Row 2, rejected/);
  expect((await one.run('waiting', 'seen', '1', '--json')).json().needsReview).toBe(false);

  await Promise.all([one.kill('SIGTERM'), other.kill('SIGTERM')]);
  const trail = await withDatabase(one, (db) =>
    db.select().from(events).where(like(events.type, 'import.%')).orderBy(events.id),
  );
  expect(trail.map(({ type }) => type.replace('import.', '')).join(' ')).toBe(
    'scheduled scheduled cancelled applied ran reviewed',
  );
}, 120_000);
