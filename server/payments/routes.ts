import { and, desc, eq, sql } from 'drizzle-orm';
import {
  bankCallback,
  recordPayment,
  reversePayment,
  setBankTerms,
} from '../../src/core/contract/operator/payments';
import {
  acceptBankTerms,
  addBankAccount,
  createDebin,
  getAccountDetails,
  getBankTerms,
  getPayable,
  listBankAccounts,
  listDebins,
  removeBankAccount,
  type Debin,
} from '../../src/core/contract/payments';
import { toPesos } from '../../src/core/rules/money';
import { actingAs } from '../platform/actor';
import { pageWindow } from '../platform/database/sql';
import { idempotencyKeyOf } from '../platform/http/idempotencyKey';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { wholeList } from '../platform/lists';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { changeSetting } from '../platform/settings';
import { accountsOf, addAccount, lookUpAccount, removeAccount } from './accounts';
import { readCallback } from './bank/readCallback';
import { applyReport, type StoredDebin } from './followDebins';
import { toPayable, unpaidOf } from './payable';
import { reverseReceipt } from './receipts';
import { recordOtherPayment } from './recordOtherPayment';
import { requestDebin } from './requestDebin';
import { debins, receipts } from './tables';
import { acceptTerms, bankTerms, readTerms } from './terms';

const IS_REVERSED = sql<boolean>`exists (select from ${receipts} as receipt
  where receipt.id = substr(debins.receipt_number, 3)::bigint and receipt.reversed_at is not null)`;

function toDebin(debin: StoredDebin): Debin {
  return {
    ...debin,
    id: String(debin.id),
    amount: toPesos(debin.amount),
    createdAt: debin.createdAt.toISOString(),
    expiresAt: debin.expiresAt.toISOString(),
  };
}

export const paymentRoutes: Route[] = [
  route(getBankTerms, readTerms),
  route(acceptBankTerms, (context) => acceptTerms(context, context.input.version)),
  route(getAccountDetails, (context) => lookUpAccount(context, context.input)),
  route(addBankAccount, (context) => addAccount(context, context.input)),
  route(removeBankAccount, (context) => removeAccount(context, context.input.id).then(() => ({}))),

  route(listBankAccounts, async ({ db, caller }) =>
    wholeList(await accountsOf(db, caller.pharmacy.kunnr)),
  ),

  route(getPayable, async ({ db, caller }) => {
    // One snapshot, so that a payment that lands meanwhile is not counted twice.
    const snapshot = { isolationLevel: 'repeatable read' } as const;
    return toPayable(await db.transaction((tx) => unpaidOf(tx, caller.pharmacy), snapshot));
  }),

  route(createDebin, async (context) => {
    const idempotencyKey = idempotencyKeyOf(context.request);
    return toDebin(await requestDebin(context, { ...context.input, idempotencyKey }));
  }),

  route(listDebins, async ({ db, caller, input: { id, key, pageSetting } }) => {
    const matches = and(
      eq(debins.kunnr, caller.pharmacy.kunnr),
      id ? eq(debins.id, toId(id)) : undefined,
      key ? eq(debins.idempotencyKey, key) : undefined,
    );
    const { limit, offset } = pageWindow(pageSetting);
    const newestFirst = db
      .select({ debin: debins, reversed: IS_REVERSED })
      .from(debins)
      .where(matches)
      .orderBy(desc(debins.id));
    const rows = await newestFirst.limit(limit).offset(offset);
    const rowList = rows.map(({ debin, reversed }) => ({ ...toDebin(debin), reversed }));
    return { rowList, totalRows: await db.$count(debins, matches) };
  }),

  route(bankCallback, ({ gateway, request }) => {
    const report = readCallback(gateway.config.bank?.secret, request.headers, fileOf(request));
    return actingAs({ kind: 'job', name: "the bank's callback" }, () =>
      applyReport(gateway, report),
    );
  }),

  route(recordPayment, ({ db, input, now }) => recordOtherPayment(db, input, now)),
  route(reversePayment, ({ db, input, now }) => reverseReceipt(db, input, now)),

  route(setBankTerms, async (context) => {
    const terms = context.input.terms.trim();
    if (terms === '') throw invalid(say('The terms are empty.', 'Los términos están vacíos.'));
    await changeSetting(context, bankTerms, terms);
    return {};
  }),
];
