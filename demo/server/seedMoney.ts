/** Made-up returns and payments over the demo's invoices, made by the same code as real ones. */
import { and, eq, lte } from 'drizzle-orm';
import { findPharmacy } from '../../server/accounts/pharmacies';
import { users } from '../../server/accounts/tables';
import { invoices } from '../../server/invoices/tables';
import { openDebits } from '../../server/ledger/documents';
import { addAccount } from '../../server/payments/accounts';
import { recordOtherPayment } from '../../server/payments/recordOtherPayment';
import { requestDebin } from '../../server/payments/requestDebin';
import { acceptTerms, type Payer } from '../../server/payments/terms';
import type { Db } from '../../server/platform/database/Database';
import { insertMany, only } from '../../server/platform/database/sql';
import type { Gateway } from '../../server/platform/Gateway';
import { sumOf } from '../../server/platform/sums';
import { addDays, dayAt, momentOf } from '../../server/platform/time';
import { mentaLines, tickets } from '../../server/records/tables';
import { decideReturn } from '../../server/returns/closeReturn';
import { requestReturn } from '../../server/returns/requestReturn';
import { billedSources } from '../../server/returns/sources';
import { toPesos } from '../../src/core/rules/money';
import { demoMentas, demoTickets, PAST_RETURNS } from '../data/money';
import { seededRandom } from '../data/random';
import { answerDebin } from './answerDebin';

const MAIN_PHARMACY = '0000100001';

/** Days ago on which each pharmacy paid, by transfer, all that was due. */
const TRANSFERS: Record<string, number[]> = {
  [MAIN_PHARMACY]: [150, 120, 90, 75],
  '0000100002': [120, 60, 15],
  '0000100003': [90, 20],
  '0000200001': [130, 70, 40],
};

/** The main pharmacy's later payments, by DEBIN. */
const DEBINS = [
  [55, 'credited'],
  [36, 'rejected'],
  [35, 'credited'],
] as const;

const CHEQUE_DAYS_AGO = 16;

/** The owner of the main pharmacy, so many days ago. */
type Past = (daysAgo: number) => Payer;

export async function seedMoney(tx: Db, gateway: Gateway): Promise<void> {
  const today = dayAt(gateway.now());
  const pharmacy = await findPharmacy(tx, MAIN_PHARMACY);
  const user = only(await tx.select().from(users).where(eq(users.username, 'titular')));
  // Made-up payments must never reach a bank that happens to be set.
  const config = { ...gateway.config, demo: true, bank: undefined };
  const past: Past = (daysAgo) => {
    const now = momentOf(addDays(today, -daysAgo), `21:${10 + (daysAgo % 47)}`);
    return {
      gateway: { ...gateway, config, db: tx, now: () => now },
      db: tx,
      now,
      caller: { pharmacy, user },
    };
  };
  await seedReturns(past);
  await seedPayments(past);
  const random = seededRandom(6);
  for (const kunnr of [MAIN_PHARMACY, '0000200001']) {
    await insertMany(tx, tickets, demoTickets(kunnr, today, random));
    await insertMany(tx, mentaLines, demoMentas(kunnr, today, random));
  }
}

async function seedReturns(past: Past): Promise<void> {
  for (const [index, { daysAgo, type, reason, decision }] of PAST_RETURNS.entries()) {
    const { db, now, caller } = past(daysAgo);
    const billed = and(eq(invoices.kunnr, MAIN_PHARMACY), lte(invoices.issuedAt, now));
    const lines = (await billedSources(db, billed, { limit: 6, offset: 0 }))
      .filter(({ isCool, units, taken }) => !isCool && units - taken >= 2)
      .slice(0, 2)
      .map((source) => ({
        ...source,
        reason,
        quantity: 2,
        expiresOn: type === 'expired' ? addDays(dayAt(now), 20) : source.expiresOn,
      }));
    if (lines.length === 0) continue;
    const remittanceNumber = type === 'commodities' ? `0001-0000${4310 + index * 7}` : undefined;
    const request = { kunnr: MAIN_PHARMACY, type, now, userId: caller.user.id, remittanceNumber };
    const { orderNumber } = await requestReturn(db, request, () => lines);
    if (decision) await decideReturn(db, { ...decision, orderNumber }, past(daysAgo - 2).now);
  }
}

async function seedPayments(past: Past): Promise<void> {
  for (const [kunnr, days] of Object.entries(TRANSFERS)) {
    for (const daysAgo of days)
      await payDue(past(daysAgo), kunnr, {
        method: 'transfer',
        reference: String(884_000 - daysAgo * 131),
      });
  }
  const first = past(DEBINS[0][0]);
  await acceptTerms(first);
  const account = await addAccount(first, {
    account_key: 'farmacia.del.parque',
    cuit: first.caller.pharmacy.cuit ?? '',
  });
  for (const [daysAgo, answer] of DEBINS) {
    const payer = past(daysAgo);
    const amount = await dueBy(payer, MAIN_PHARMACY);
    if (amount > 0)
      await answerDebin(
        payer.gateway,
        await requestDebin(payer, { accountId: account.id, amount }),
        answer,
      );
  }
  const clearsOn = addDays(dayAt(past(CHEQUE_DAYS_AGO).now), 30);
  await payDue(past(CHEQUE_DAYS_AGO), MAIN_PHARMACY, {
    method: 'cheque',
    reference: '40017723',
    clearsOn,
  });
}

async function payDue(
  payer: Payer,
  kunnr: string,
  payment: { method: 'transfer' | 'cheque'; reference: string; clearsOn?: string },
): Promise<void> {
  const amount = await dueBy(payer, kunnr);
  if (amount > 0) await recordOtherPayment(payer.db, { ...payment, kunnr, amount }, payer.now);
}

/** In pesos. */
async function dueBy({ db, now }: Payer, kunnr: string): Promise<number> {
  const open = (await openDebits(db, kunnr)).flatMap((item) => item.open ?? []);
  return toPesos(sumOf(open, ({ dueOn, balance }) => (dueOn <= dayAt(now) ? balance : 0)));
}
