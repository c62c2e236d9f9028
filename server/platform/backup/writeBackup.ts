import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Db } from '../database/Database';
import { appliedStamps } from '../database/migrations';
import { query } from '../database/sql';
import { VERSION } from '../paths';
import { sumOf } from '../sums';
import { FORMAT, FORMAT_VERSION, type Batch, type Footer, type Header } from './format';

const BATCH_BYTES = 2_000_000;
const MAX_BATCH_ROWS = 5000;

/** Every table as of one moment. It is gzipped a line at a time, so only the result is in memory. */
export function writeBackup(db: Db, now: Date): Promise<Buffer> {
  return db.transaction(
    async (tx) => {
      const parts: Buffer[] = [];
      for await (const entry of entriesOf(tx, now)) {
        parts.push(await promisify(gzip)(`${JSON.stringify(entry)}\n`));
      }
      return Buffer.concat(parts);
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

async function* entriesOf(tx: Db, now: Date): AsyncGenerator<Header | Batch | Footer> {
  await tx.execute(sql`set local datestyle = 'ISO'`);
  await tx.execute(sql`set local timezone = 'UTC'`);
  yield {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    botica: VERSION,
    createdAt: now.toISOString(),
    migrations: await appliedStamps(tx),
  };
  const tables = await query<{ name: string }>(
    tx,
    sql`select tablename as name from pg_tables
        where schemaname = current_schema() and tablename <> 'botica_migrations' order by 1`,
  );
  let totalRows = 0;
  for (const { name } of tables) {
    for await (const rows of batchesOf(tx, name)) {
      totalRows += rows.length;
      yield { table: name, rows };
    }
  }
  const sequences = await query<{ name: string; value: number }>(
    tx,
    sql`select sequencename as name, last_value as value from pg_sequences
        where schemaname = current_schema() and last_value is not null`,
  );
  yield { totalRows, sequences: Object.fromEntries(sequences.map((row) => [row.name, row.value])) };
}

/** A row may hold a whole file, so each batch is sized by the rows of the one before. */
async function* batchesOf(tx: Db, table: string): AsyncGenerator<string[]> {
  await tx.execute(
    sql`declare backup no scroll cursor for select (whole.*)::text from ${sql.identifier(table)} as whole`,
  );
  for (let count = 4; ;) {
    const fetched = await query<{ whole: string }>(tx, sql.raw(`fetch ${count} from backup`));
    if (fetched.length === 0) break;
    const rows = fetched.map((row) => row.whole);
    yield rows;
    const bytes = sumOf(rows, (row) => row.length);
    count = Math.min(Math.ceil((count * BATCH_BYTES) / bytes), count * 8, MAX_BATCH_ROWS);
  }
  await tx.execute(sql`close backup`);
}
