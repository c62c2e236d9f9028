import { getBilling, setBilling, setInvoiceTerms } from '../../src/core/contract/operator/billing';
import { setCustomerTerms, setOverdueBlock } from '../../src/core/contract/operator/paymentRules';
import { noteOverdue, overdueDays } from '../ledger/overdue';
import { overdueCustomers } from '../ledger/tables';
import { route, type Route } from '../platform/http/route';
import { changeSetting } from '../platform/settings';
import { changePaymentRules } from './paymentRules';
import { billingChanged } from './events';
import { billingMode, paymentDays } from './settings';

export const invoiceRoutes: Route[] = [
  route(setInvoiceTerms, async ({ db, input, now }) => {
    await changeSetting({ db, now }, paymentDays, input.paymentDays, input.version);
    return input;
  }),

  route(setCustomerTerms, ({ db, input, now }) => changePaymentRules(db, input, now)),

  route(setOverdueBlock, ({ db, input, now }) =>
    db.transaction(async (tx) => {
      await changeSetting({ db: tx, now }, overdueDays, input.overdueDays, input.version);
      await noteOverdue(tx, now);
      return { overdueDays: input.overdueDays, blocked: await tx.$count(overdueCustomers) };
    }),
  ),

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
