import { existsSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import type { Config } from '../config';
import { SetupError } from '../SetupError';
import type { Database } from './Database';
import { only, query } from './sql';

/** Opens and migrates. Without `create`, a wrong folder or address is an error, not an empty success. */
export async function openDatabase(config: Config, create: boolean): Promise<Database> {
  const database = await openEngine(config, create);
  try {
    if (!create && !(await hasTables(database))) throw missing(database.label);
    await database.withLock('migrations', () => database.migrate());
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Each engine loads only when used: PGlite alone takes a good part of a second. */
async function openEngine({ databaseUrl, dataDir }: Config, create: boolean): Promise<Database> {
  if (databaseUrl) return (await import('./openServer')).openServer(databaseUrl);
  const { embeddedFolder, openEmbedded } = await import('./openEmbedded');
  if (!create && !existsSync(embeddedFolder(dataDir))) throw missing(dataDir);
  return openEmbedded(dataDir);
}

async function hasTables({ db }: Database): Promise<boolean> {
  const found = sql`select to_regclass('public.settings') is not null as found`;
  return only(await query<{ found: boolean }>(db, found)).found;
}

function missing(place: string): SetupError {
  return new SetupError(
    `There is no Botica database in ${place}. Check --data and --demo, or create one with "botica serve".`,
  );
}
