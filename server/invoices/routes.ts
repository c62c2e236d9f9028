import { getBilling, setBilling, setInvoiceTerms } from '../../src/core/contract/operator/billing';
import { route, type Route } from '../platform/http/route';
import { changeSetting } from '../platform/settings';
import { billingChanged } from './events';
import { billingMode, paymentDays } from './settings';

export const invoiceRoutes: Route[] = [
  route(setInvoiceTerms, async ({ db, input, now }) => {
    await changeSetting({ db, now }, paymentDays, input.paymentDays, input.version);
    return input;
  }),

  route(getBilling, async ({ db }) => ({ mode: await billingMode.read(db) })),

  route(setBilling, ({ db, input: { mode }, now }) =>
    db.transaction(async (tx) => {
      const before = { mode: await billingMode.read(tx) };
      await billingMode.write(tx, mode);
      await billingChanged.publish(tx, {
        kunnr: null,
        now,
        data: { mode },
        before,
        after: { mode },
      });
      return { mode };
    }),
  ),
];
