/** A served gateway as its operator and its ERP use it, for the browser tests of an order's life. */
import { expect, type Page } from '@playwright/test';
import { lockHolder } from '../../server/platform/database/lockFile';
import { digest } from '../../server/platform/secrets';
import { importFile } from '../../src/core/contract/operator/imports';
import { clientOf, overHttp } from './client';
import type { ServedGateway } from './processes';
import { onPostgres, onServer } from './templates';

export function operatorOf(gateway: ServedGateway) {
  return clientOf(async (request) => {
    const headers = { ...request.headers, authorization: `Bearer ${await keyOf(gateway)}` };
    return overHttp(gateway.address)({ ...request, headers });
  });
}

const STORED_KEY = 'botica_op_of_the_tests';
const storing = new WeakMap<object, Promise<void>>();

/** Only the embedded engine's gateway leaves a key for commands in its folder. */
async function keyOf({ database }: ServedGateway) {
  if (!onPostgres) return lockHolder(database.dataDir)!.key;
  const insert = `insert into operator_keys (name, key_digest, created_at) values ('tests', '${digest(STORED_KEY)}', now())`;
  if (!storing.has(database)) storing.set(database, onServer(insert, database.env.DATABASE_URL));
  await storing.get(database);
  return STORED_KEY;
}

export async function load(gateway: ServedGateway, kind: string, file: string) {
  const report = await operatorOf(gateway).call(importFile, { kind }, { file });
  expect(report.rejected).toEqual([]);
}

export const dialogOf = (page: Page, name: string | RegExp) =>
  page.getByRole('dialog', { name }).last();

/** The value under a label, among a document's facts. */
export const figure = (within: Pick<Page, 'locator'>, label: string) =>
  within.locator(`dt:text-is("${label}") + dd`);
