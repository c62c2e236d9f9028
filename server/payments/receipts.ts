import { and, eq, gt, inArray, isNull, sql } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { toKunnr } from '../../src/core/rules/codes';
import { formatMoney } from '../../src/core/rules/format';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import { findPharmacy, lockPharmacy } from '../accounts/pharmacies';
import { creditOf } from '../ledger/credit';
import { documentNumber } from '../ledger/documents';
import { postEntries, type NewEntry } from '../ledger/entries';
import { ledgerEntries } from '../ledger/tables';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { toId } from '../platform/listFilters';
import { conflict, invalid, notFound } from '../platform/Refusal';
import { parseDay } from '../platform/time';
import type { PostedPayment, recordPayment } from './contract';
import { paymentReceived, paymentReversed } from './events';
import { receipts } from './tables';

type Payment = Pick<
  typeof receipts.$inferInsert,
  'kunnr' | 'method' | 'reference' | 'amount' | 'clearsOn'
> &
  Pick<NewEntry, 'pays'>;

type Recorded = InputOf<typeof recordPayment>;

/** Lowers a locked pharmacy's debt, and returns the receipt's number. */
export async function postReceipt(tx: Db, payment: Payment, now: Date): Promise<string> {
  const { pays, ...receipt } = payment;
  const { kunnr, method, reference, amount, clearsOn = null } = receipt;
  const { id } = only(
    await tx
      .insert(receipts)
      .values({ ...receipt, receivedAt: now })
      .returning(),
  );
  const receiptNumber = documentNumber('R', id);
  await postEntries(tx, [
    { kunnr, kind: 'receipt', documentNumber: receiptNumber, amount: -amount, postedAt: now, pays },
  ]);
  const entryId = sql`(select id from ${ledgerEntries}
    where kind = 'receipt' and document_number = ${receiptNumber})`;
  await tx.update(receipts).set({ entryId }).where(eq(receipts.id, id));
  const data = { receiptNumber, method, reference, amount, clearsOn };
  await paymentReceived.publish(tx, { kunnr, now, data });
  return receiptNumber;
}

/** A payment that came some other way. Its method and reference make a repeat harmless. */
export function recordOtherPayment(db: Db, given: Recorded, now: Date): Promise<PostedPayment> {
  const payment = readPayment(given);
  const { kunnr, method, reference, amount } = payment;
  return db.transaction(async (tx) => {
    const pharmacy = await lockPharmacy(tx, (await findPharmacy(tx, given.kunnr)).kunnr);
    const isSame = and(eq(receipts.method, method), eq(receipts.reference, reference));
    const [earlier] = await tx
      .select()
      .from(receipts)
      .where(and(eq(receipts.kunnr, kunnr), isSame, isNull(receipts.reversedAt)));
    if (earlier && earlier.amount !== amount) {
      const message = `Receipt ${documentNumber('R', earlier.id)} has that reference and another amount.`;
      throw conflict(message, 'reference_reused');
    }
    const { debt } = await creditOf(tx, pharmacy);
    if (earlier) {
      return {
        documentNumber: documentNumber('R', earlier.id),
        debt: toPesos(debt),
        repeated: true,
      };
    }
    if (amount > debt && !given.onAccount) {
      const message = `The amount is above the debt of ${formatMoney(toPesos(debt))}. To leave the rest in the pharmacy's favour, add --on-account.`;
      throw invalid(message, 'bad_amount');
    }
    const pays = await invoicesToPay(tx, payment, given.invoices);
    const number = await postReceipt(tx, { ...payment, pays }, now);
    return { documentNumber: number, debt: toPesos(debt - amount), repeated: false };
  });
}

function readPayment({ kunnr, method, ...given }: Recorded): Payment {
  const amount = toCentavos(given.amount);
  if (amount <= 0 || toPesos(amount) !== given.amount || amount >= 1e14) {
    throw invalid('The amount must be pesos above zero, with at most two decimals.', 'bad_amount');
  }
  const reference = given.reference.trim();
  if (reference === '') throw invalid("The reference must be the payment's own number.");
  const clearsOn = given.clearsOn && parseDay(given.clearsOn);
  if (given.clearsOn !== undefined && (!clearsOn || method !== 'cheque')) {
    throw invalid('Only a cheque has a day on which it clears, written YYYY-MM-DD or DD/MM/YYYY.');
  }
  return { kunnr: toKunnr(kunnr) ?? '', method, reference, amount, clearsOn };
}

async function invoicesToPay(
  tx: Db,
  { kunnr, amount }: Payment,
  numbers: string[] = [],
): Promise<Payment['pays']> {
  if (numbers.length === 0) return [];
  const { kind, documentNumber: number } = ledgerEntries;
  // An invoice from before Botica is an opening entry, such as `FC 0001-00000123`.
  const spellings = (wanted: string): string[] => [wanted, `FC ${wanted.toUpperCase()}`];
  const isInvoice = and(inArray(kind, ['invoice', 'opening']), gt(ledgerEntries.amount, 0));
  const found = await tx
    .select({ debitId: ledgerEntries.id, number })
    .from(ledgerEntries)
    .where(
      and(eq(ledgerEntries.kunnr, kunnr), isInvoice, inArray(number, numbers.flatMap(spellings))),
    )
    .orderBy(kind);
  return numbers.map((wanted) => {
    const invoice = found.find((candidate) => spellings(wanted).includes(candidate.number));
    if (!invoice) throw notFound(`Customer ${kunnr} has no invoice ${wanted}.`);
    return { debitId: invoice.debitId, amount };
  });
}

/** For a bounced cheque or a mistake. The receipt stays, and a debit note brings the debt back. */
export function reverseReceipt(
  db: Db,
  { receiptNumber, reason }: { receiptNumber: string; reason: string },
  now: Date,
): Promise<PostedPayment> {
  // A bare number may be a cheque's or an invoice's, and would reverse some other receipt for good.
  if (!/^R-\d+$/i.test(receiptNumber)) {
    throw invalid(`"${receiptNumber}" is not a receipt's number, like R-00000012.`);
  }
  if (reason.trim() === '') throw invalid('Give a reason, which the pharmacy will read.');
  const isIt = eq(receipts.id, toId(receiptNumber.slice(2)));
  return db.transaction(async (tx) => {
    const [receipt] = await tx.select().from(receipts).where(isIt);
    if (!receipt) throw notFound(`There is no receipt ${receiptNumber}.`);
    const { id, kunnr, amount } = receipt;
    const pharmacy = await lockPharmacy(tx, kunnr);
    const reversed = await tx
      .update(receipts)
      .set({ reversedAt: now })
      .where(and(isIt, isNull(receipts.reversedAt)))
      .returning();
    const debitNoteNumber = documentNumber('ND', id);
    if (reversed.length > 0) {
      await postEntries(tx, [
        { kunnr, kind: 'debitNote', documentNumber: debitNoteNumber, amount, postedAt: now },
      ]);
      const data = { receiptNumber: documentNumber('R', id), debitNoteNumber, amount, reason };
      await paymentReversed.publish(tx, { kunnr, now, data });
    }
    const debt = toPesos((await creditOf(tx, pharmacy)).debt);
    return { documentNumber: debitNoteNumber, debt, repeated: reversed.length === 0 };
  });
}
