import type { Readable } from 'node:stream';
import { readBackup } from '../../server/platform/backup/format';

/** Each table's rows, in an order that does not depend on the engine. */
export async function rowsOfBackup(file: Readable) {
  const tables: Record<string, string[]> = {};
  await readBackup(file, {
    batch: async ({ table, rows }) => void (tables[table] ??= []).push(...rows),
  });
  for (const rows of Object.values(tables)) rows.sort();
  return tables;
}
