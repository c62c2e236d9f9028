/**
 * A pinned loader, or a page that stayed open, asks for scripts of a release that may be gone from
 * the disk, or that only another instance runs so far. So each release leaves them in the database.
 */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { eq } from 'drizzle-orm';
import type { Db } from '../database/Database';
import { bundles } from './tables';

/** A chunk or a pinned loader. Its path holds its build's hash, so its bytes never change. */
export function isImmutable(path: string): boolean {
  return /^(v1\/chunks\/[\da-f]{10}\/\d+|\d[\w.+-]*-[\da-f]{10}\/loader)\.js$/.test(path);
}

/** Runs before the gateway listens, so that no page can hold a loader whose chunks are not kept. */
export async function keepBundles(db: Db, folder: string): Promise<void> {
  const files = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  const kept = new Set(
    (await db.select({ path: bundles.path }).from(bundles)).map((row) => row.path),
  );
  const missing = files
    .map((file) => file.replaceAll(sep, '/'))
    .filter((path) => isImmutable(path) && !kept.has(path))
    .sort();
  if (missing.length === 0) return;
  const rows = await Promise.all(
    missing.map(async (path) => ({ path, code: await readFile(join(folder, path), 'utf8') })),
  );
  await db.insert(bundles).values(rows).onConflictDoNothing();
}

export async function readKeptBundle(db: Db, path: string): Promise<string | undefined> {
  const [row] = await db.select().from(bundles).where(eq(bundles.path, path));
  return row?.code;
}
