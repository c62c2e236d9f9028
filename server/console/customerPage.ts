/** The list of customers, and what one's page shows. */
import { and, desc, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import {
  searchCustomers,
  showCustomer,
  type CustomerStanding,
} from '../../src/core/contract/operator/customers';
import { searchSentNotifications } from '../../src/core/contract/operator/notifications';
import { toKunnr } from '../../src/core/rules/codes';
import { toPesos } from '../../src/core/rules/money';
import { limitInPesos, creditSettingsOf } from '../accounts/customers/changeAccount';
import { findPharmacy, withBranches } from '../accounts/pharmacies';
import { withinReach } from '../accounts/staff/reach';
import { pharmacies } from '../accounts/tables';
import { paymentRulesOf } from '../invoices/paymentRules';
import { DEBT, HELD } from '../ledger/exceeded';
import { findOverdue } from '../ledger/overdue';
import { exceededCustomers, overdueCustomers } from '../ledger/tables';
import { notificationReads, notifications } from '../notifications/tables';
import { findCountedPage } from '../platform/database/countedPage';
import { only, pageWindow } from '../platform/database/sql';
import { holds } from '../platform/http/operator';
import { route, type OperatorContext, type Route } from '../platform/http/route';
import { hasWords, hasWordsAndNumbers } from '../platform/listFilters';
import { versionOf } from '../platform/versions';
import { debtSummaryOf } from '../reports/management/debtSummary';

export const BLOCKED = {
  disabled: eq(pharmacies.disabled, true),
  exceeded: sql`${pharmacies.kunnr} in (select kunnr from ${exceededCustomers})`,
  overdue: sql`${pharmacies.kunnr} in (select kunnr from ${overdueCustomers})`,
};

/** By its number, its CUIT with or without hyphens, or words of its name. */
export function isCustomerNamed(text = ''): SQL | undefined {
  if (!/^[\d-]+$/.test(text)) return hasWords(text, pharmacies.name);
  const digits = text.replaceAll('-', '');
  return or(
    eq(pharmacies.kunnr, toKunnr(digits) ?? ''),
    eq(pharmacies.cuit, digits),
    hasWordsAndNumbers(text, pharmacies.name),
  );
}

export const customerPageRoutes: Route[] = [
  route(
    searchCustomers,
    async ({ db, input: { searchText, status, pageSetting }, operator, now }) => {
      const matches = and(
        isCustomerNamed(searchText?.trim()),
        status && BLOCKED[status],
        withinReach(operator, pharmacies.kunnr),
      );
      const { limit, offset } = pageWindow(pageSetting);
      const page = db
        .select({ kunnr: pharmacies.kunnr })
        .from(pharmacies)
        .where(matches)
        .orderBy(pharmacies.kunnr)
        .limit(limit)
        .offset(offset);
      return {
        rowList: await standingsOf({ db, operator, now }, inArray(pharmacies.kunnr, page)),
        totalRows: await db.$count(pharmacies, matches),
      };
    },
  ),

  route(showCustomer, async ({ db, input, operator, now }) => {
    const pharmacy = await findPharmacy(db, input.kunnr);
    const { kunnr } = pharmacy;
    const standing = only(await standingsOf({ db, operator, now }, eq(pharmacies.kunnr, kunnr)));
    return {
      ...pharmacy,
      ...standing,
      branches: (await withBranches(db, kunnr)).filter((branch) => branch.kunnr !== kunnr),
      ageing: standing.credit && (await debtSummaryOf(db, [kunnr], now)).rowList,
      terms: await paymentRulesOf(db, pharmacy),
      version: versionOf(creditSettingsOf(pharmacy)),
    };
  }),

  route(searchSentNotifications, async ({ db, input }) => {
    const { id, kunnr } = notifications;
    const pharmacy = input.kunnr ? await findPharmacy(db, input.kunnr) : undefined;
    const matches = pharmacy ? eq(kunnr, pharmacy.kunnr) : isNull(kunnr);
    const { isOnPage, ...counts } = await findCountedPage(db, id, {
      matches,
      order: sql`created_at desc, id desc`,
      pageSetting: input.pageSetting,
    });
    const readers = db.$count(notificationReads, eq(notificationReads.notificationId, id));
    const { subject, body, createdAt } = notifications;
    const rows = await db
      .select({ id, subject, body, createdAt, readers })
      .from(notifications)
      .where(isOnPage)
      .orderBy(desc(createdAt), desc(id));
    return {
      ...counts,
      rowList: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    };
  }),
];

async function standingsOf(
  { db, operator, now }: Pick<OperatorContext, 'db' | 'operator' | 'now'>,
  matches: SQL,
): Promise<CustomerStanding[]> {
  const rows = await db
    .select({ pharmacy: pharmacies, debt: DEBT, held: HELD })
    .from(pharmacies)
    .where(matches)
    .orderBy(pharmacies.kunnr);
  const blocked = await findOverdue(db, matches, now);
  return rows.map(({ pharmacy, debt, held }) => {
    const free = pharmacy.creditLimit - debt - held;
    const late = blocked.get(pharmacy.kunnr);
    const overdue = late && toPesos(late.amount);
    const credit = { debt: toPesos(debt), held: toPesos(held), free: toPesos(free), overdue };
    return {
      ...limitInPesos(pharmacy),
      isExceeded: free < 0,
      isOverdue: !!late,
      credit: holds(operator, 'billing.read') ? credit : undefined,
    };
  });
}
