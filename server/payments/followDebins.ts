/** A DEBIN's state follows what the bank reports, however that arrives: reply, callback or poll. */
import { eq } from 'drizzle-orm';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { Gateway } from '../platform/Gateway';
import type { Job } from '../platform/jobs';
import { conflict, notFound } from '../platform/Refusal';
import type { Bank, DebinReport } from './bank/Bank';
import { bankOf } from './bank/bankOf';
import { debinFailed } from './events';
import { IS_PENDING } from './payable';
import { postReceipt } from './receipts';
import { debins } from './tables';

export type StoredDebin = typeof debins.$inferSelect;

const ASKED_AT_ONCE = 8;

/** Safe to repeat, and in any order. */
export function applyReport({ db, now }: Gateway, report: DebinReport): Promise<StoredDebin> {
  const isIt = eq(debins.reference, report.reference);
  return db.transaction(async (tx) => {
    const [owner] = await tx.select({ kunnr: debins.kunnr }).from(debins).where(isIt);
    if (!owner) throw notFound(`There is no DEBIN with the reference ${report.reference}.`);
    await lockPharmacy(tx, owner.kunnr);
    const debin = only(await tx.select().from(debins).where(isIt));
    if (report.amount !== debin.amount) {
      const message = `DEBIN ${debin.reference} is for ${debin.amount} centavos, not ${report.amount}.`;
      throw conflict(message, 'amount_mismatch');
    }
    const changes = await advance(tx, debin, report, now());
    return changes ? only(await tx.update(debins).set(changes).where(isIt).returning()) : debin;
  });
}

/** Money that arrived is final, and counts even after a rejection or an expiry was heard first. */
async function advance(
  tx: Db,
  debin: StoredDebin,
  { status, reason = null }: DebinReport,
  now: Date,
): Promise<Partial<StoredDebin> | undefined> {
  const { id, kunnr, amount, pays } = debin;
  if (debin.status === 'credited') return undefined;
  if (status === 'credited') {
    const payment = { kunnr, amount, pays, method: 'debin', reference: String(id) } as const;
    const receiptNumber = await postReceipt(tx, payment, now);
    return { status, receiptNumber, reason: null, acknowledged: true };
  }
  if (debin.status !== 'pending') return undefined;
  if (status === 'pending') return debin.acknowledged ? undefined : { acknowledged: true };
  await debinFailed.publish(tx, { kunnr, now, data: { debinId: id, amount, status, reason } });
  return { status, reason, acknowledged: true };
}

/** With no clear answer the DEBIN stays pending, as the bank may have it. The poll finds out. */
export async function sendToBank(
  gateway: Gateway,
  bank: Bank,
  debin: StoredDebin,
): Promise<StoredDebin> {
  const { reference, cbu, cuit, amount, expiresAt } = debin;
  try {
    const report = await bank.requestDebin({ reference, cbu, cuit, amount, expiresAt });
    return await applyReport(gateway, report);
  } catch (error) {
    gateway.log.warn({ err: error, debin: debin.id }, 'the bank did not take a DEBIN');
    return debin;
  }
}

export async function askBank(gateway: Gateway, bank: Bank, debin: StoredDebin): Promise<unknown> {
  const { reference, amount, expiresAt, acknowledged } = debin;
  const report = await bank.findDebin(reference);
  if (report) return applyReport(gateway, report);
  if (expiresAt <= gateway.now()) {
    const reason = 'El banco no tiene registro del pedido.';
    return applyReport(gateway, { reference, amount, status: 'expired', reason });
  }
  return acknowledged ? undefined : sendToBank(gateway, bank, debin);
}

/** Makes up for lost callbacks and for requests that never reached the bank. */
export const pollBank: Job = {
  name: 'poll the bank',
  every: 30_000,
  async run(gateway) {
    const bank = bankOf(gateway);
    if (!bank) return;
    const pending = await gateway.db.select().from(debins).where(IS_PENDING).orderBy(debins.id);
    while (pending.length > 0) {
      const asking = pending.splice(0, ASKED_AT_ONCE).map((debin) =>
        askBank(gateway, bank, debin).catch((error: unknown) => {
          gateway.log.warn({ err: error, debin: debin.id }, 'no word from the bank on a DEBIN');
        }),
      );
      await Promise.all(asking);
    }
  },
};
