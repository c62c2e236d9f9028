/** The operator's calls that gather several domains into one screen of the console. */
import { sql } from 'drizzle-orm';
import {
  findAnything,
  getPulse,
  getSettings,
  getToday,
} from '../../src/core/contract/operator/console';
import { nameBlock } from '../invoices/paymentRules';
import { billingMode, paymentDays } from '../invoices/settings';
import { overdueDays } from '../ledger/overdue';
import { pharmaciesMayChange } from '../orders/changeRoutes';
import { only, query } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { fieldsOf } from '../platform/settings';
import { events } from '../platform/tables';
import { versionOf } from '../platform/versions';
import { returnPolicy } from '../returns/policy';
import { accountRoutes } from './account';
import { customerPageRoutes } from './customerPage';
import { findHits } from './findHits';
import { orderPageRoutes } from './orderPage';
import { phoneOrderRoutes } from './phoneOrders';
import { workWaiting } from './workWaiting';

/** Events can commit out of order, so the newest alone would miss some. */
const RECENT_EVENTS = 200;

export const consoleRoutes: Route[] = [
  route(getPulse, async ({ db }) => {
    const recent = sql`select id, consumed from ${events} order by id desc limit ${RECENT_EVENTS}`;
    const sums = await query<object>(
      db,
      sql`select sum(id) as ids, count(*) filter (where consumed) as consumed from (${recent}) as recent`,
    );
    return { pulse: versionOf(only(sums)) };
  }),

  route(getToday, workWaiting),

  route(findAnything, async (context) => wholeList(await findHits(context))),

  route(getSettings, async ({ db }) => {
    const [days, policy] = [await paymentDays.read(db), await returnPolicy.read(db)];
    const overdue = await overdueDays.read(db);
    return {
      billing: await billingMode.read(db),
      orderChanges: await pharmaciesMayChange.read(db),
      paymentDays: days,
      overdueDays: overdue,
      overdueBlock: `${nameBlock(overdue)}.`,
      returnPolicy: policy,
      versions: {
        paymentDays: versionOf(fieldsOf(paymentDays, days)),
        overdueDays: versionOf(fieldsOf(overdueDays, overdue)),
        returnPolicy: versionOf(policy),
      },
    };
  }),

  ...customerPageRoutes,
  ...accountRoutes,
  ...orderPageRoutes,
  ...phoneOrderRoutes,
];
