/** The operator retires products, merges duplicates and corrects codes. */
import {
  mergeProducts,
  removeProductCode,
  searchDuplicates,
  setRetirement,
} from '../../../src/core/contract/operator/products';
import type { Db } from '../../platform/database/Database';
import type { Gateway } from '../../platform/Gateway';
import { route, type Route } from '../../platform/http/route';
import { toListedProduct } from '../editing/listedProduct';
import { withCatalogueLock } from '../import/withCatalogueLock';
import { listDuplicates } from './duplicates';
import { merge } from './merge';
import { removeCode } from './removeCode';
import { retire } from './retire';

export const tidyingRoutes: Route[] = [
  route(setRetirement, async ({ gateway, input, now }) =>
    toListedProduct(await tidy(gateway, (tx) => retire(tx, input, now))),
  ),

  route(removeProductCode, async ({ gateway, input, now }) => ({
    wasHeld: await tidy(gateway, (tx) => removeCode(tx, input, now)),
  })),

  route(searchDuplicates, ({ db, input }) => listDuplicates(db, input.pageSetting)),

  route(mergeProducts, async ({ gateway, input, now }) => ({
    merged: await tidy(gateway, (tx) => merge(tx, input.pairs, now)),
  })),
];

function tidy<Result>(gateway: Gateway, change: (tx: Db) => Promise<Result>): Promise<Result> {
  return withCatalogueLock(gateway, ({ db }) => db.transaction(change));
}
