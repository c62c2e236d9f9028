/** A served gateway as its operator and its ERP use it, for the browser tests of an order's life. */
import { expect, type Page } from '@playwright/test';
import { lockHolder } from '../../server/platform/database/lockFile';
import { importFile } from '../../src/core/contract/operator/imports';
import { clientOf, overHttp } from './client';
import type { ServedGateway } from './processes';

export function operatorOf(gateway: ServedGateway) {
  return clientOf(overHttp(gateway.address), lockHolder(gateway.database.dataDir)!.key);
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
