import {
  acceptPrices,
  discardPrices,
  searchHeldPrices,
  setPriceLimits,
  showPriceGuard,
  undoPriceImport,
} from '../../../src/core/contract/operator/prices';
import { route, type Route } from '../../platform/http/route';
import { changeSetting } from '../../platform/settings';
import { versionOf, withGiven } from '../../platform/versions';
import { withCatalogueLock } from '../import/withCatalogueLock';
import { acceptHeld, countHeld, discardHeld, listHeld } from './held';
import { lastPriceImport, priceLimits } from './settings';
import { undoLastImport } from './undo';

export const priceRoutes: Route[] = [
  route(showPriceGuard, async ({ db }) => {
    const limits = await priceLimits.read(db);
    const last = await lastPriceImport.read(db);
    return {
      limits: { ...limits, version: versionOf(limits) },
      held: await countHeld(db),
      lastImport: last && { ...last, version: last.id, isUndone: !!last.undone },
    };
  }),

  route(setPriceLimits, async (context) => {
    const limits = withGiven(await priceLimits.read(context.db), context.input);
    await changeSetting(context, priceLimits, limits, context.input.version);
    return limits;
  }),

  route(searchHeldPrices, async ({ db, input }) => ({
    rowList: await listHeld(db, input.pageSetting),
    totalRows: await countHeld(db),
  })),

  route(acceptPrices, async ({ gateway, input }) => ({
    count: await withCatalogueLock(gateway, (locked) => acceptHeld(locked, input)),
  })),

  route(discardPrices, async ({ gateway, input }) => ({
    count: await withCatalogueLock(gateway, (locked) => discardHeld(locked, input)),
  })),

  route(undoPriceImport, ({ gateway, input }) =>
    withCatalogueLock(gateway, (locked) => undoLastImport(locked, input.version)),
  ),
];
