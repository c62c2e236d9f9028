/** Creating and seeding a database takes seconds, so tests copy one that was prepared once. */
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { seedDemo } from '../../demo/server/seedDemo';
import { openApp } from '../../server/app';
import { readConfig } from '../../server/platform/config';
import { dayAt } from '../../server/platform/time';

export type Contents = 'empty' | 'demo';

/** Set by `npm test` for its run on a PostgreSQL server. */
const SERVER_URL = process.env.TEST_DATABASE_URL;
export const onPostgres = !!SERVER_URL;

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'botica-test-'));
}

/** A database of the test's own, as the flags and environment that reach it. */
export async function copyDatabase(contents?: Contents) {
  const dataDir = temporaryFolder();
  const env: Record<string, string> = {};
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  if (onPostgres) {
    await onServer(`create database ${name} template template${contents ? `_${contents}` : 1}`);
    env.DATABASE_URL = urlOf(name);
  } else if (contents) {
    cpSync(templateFolder(contents), dataDir, { recursive: true });
  }
  async function remove() {
    rmSync(dataDir, { recursive: true, force: true });
    if (onPostgres) await onServer(`drop database ${name} with (force)`);
  }
  return { dataDir, env, remove };
}

/** A place for a database, with no tables yet. */
export function blankDatabase() {
  return copyDatabase();
}

export default async function prepareTemplates() {
  await prepareTemplate('empty');
  await prepareTemplate('demo');
}

export function prepareTemplate(contents: Contents) {
  return onPostgres ? prepareOnServer(contents) : prepareFolder(contents);
}

async function prepareFolder(contents: Contents) {
  if (existsSync(templateFolder(contents))) return;
  const draft = temporaryFolder();
  if (contents === 'demo') cpSync(templateFolder('empty'), draft, { recursive: true });
  await fill(contents, draft, {});
  if (existsSync(templateFolder(contents))) rmSync(draft, { recursive: true });
  else renameSync(draft, templateFolder(contents));
}

async function prepareOnServer(contents: Contents) {
  await onServer(`drop database if exists template_${contents}`);
  await onServer(`create database template_${contents}`);
  const folder = temporaryFolder();
  await fill(contents, folder, { DATABASE_URL: urlOf(`template_${contents}`) });
  rmSync(folder, { recursive: true });
}

async function fill(contents: Contents, data: string, env: Record<string, string>) {
  const config = readConfig({ data, demo: contents === 'demo' }, env);
  const { http, gateway } = await openApp(config, { create: true });
  if (contents === 'demo') await seedDemo(gateway);
  await http.close();
}

/** Named by what it is made from, so that a stale one is never used. */
function templateFolder(contents: Contents) {
  const sources = [
    'server/migrations',
    ...(contents === 'demo' ? ['demo/data', 'demo/server'] : []),
  ];
  const hash = createHash('sha256').update(dayAt(new Date()));
  for (const source of sources) {
    for (const entry of readdirSync(source, { recursive: true, withFileTypes: true })) {
      if (entry.isFile()) hash.update(readFileSync(join(entry.parentPath, entry.name)));
    }
  }
  return join(tmpdir(), `botica-template-${contents}-${hash.digest('hex').slice(0, 12)}`);
}

function urlOf(database: string) {
  return new URL(`/${database}`, SERVER_URL).href;
}

export async function onServer(statement: string, url = SERVER_URL) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
