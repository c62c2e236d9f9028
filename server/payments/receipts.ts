import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { PostedPayment } from '../../src/core/contract/operator/payments';
import { toPesos } from '../../src/core/rules/money';
import { findPharmacy, lockPharmacy } from '../accounts/pharmacies';
import { billingMode } from '../invoices/settings';
import { creditOf } from '../ledger/credit';
import { documentNumber } from '../ledger/documents';
import { postEntries, type NewEntry } from '../ledger/entries';
import { postErpDocument, type ErpDocument } from '../ledger/postErpDocument';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { toId } from '../platform/listFilters';
import { invalid, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { paymentReceived, paymentReversed } from './events';
import { receipts } from './tables';

export type Payment = Pick<
  typeof receipts.$inferInsert,
  'kunnr' | 'method' | 'reference' | 'amount' | 'clearsOn'
> &
  Pick<NewEntry, 'pays'> & {
    /** The same payment as the ERP has it, if the ERP tells of it. */
    erp?: ErpDocument;
  };

/** Lowers a locked pharmacy's debt, and returns the receipt's number. */
export async function postReceipt(tx: Db, payment: Payment, now: Date): Promise<string> {
  const { pays, erp, ...receipt } = payment;
  const { kunnr, method, reference, amount, clearsOn = null } = receipt;
  const before = await debtOf(tx, kunnr);
  const awaitsErp = method === 'debin' && (await billingMode.read(tx)) === 'erp';
  const { id } = only(
    await tx
      .insert(receipts)
      .values({ ...receipt, awaitsErp, erpNumber: erp?.number, receivedAt: now })
      .returning(),
  );
  const receiptNumber = documentNumber('R', id);
  const entry = { documentNumber: receiptNumber, pays };
  const [entryId] = erp
    ? [await postErpDocument(tx, erp, entry, now)]
    : await postEntries(tx, [{ ...entry, kunnr, kind: 'receipt', amount: -amount, postedAt: now }]);
  await tx.update(receipts).set({ entryId }).where(eq(receipts.id, id));
  const data = { receiptNumber, method, reference, amount, clearsOn };
  await paymentReceived.publish(tx, { kunnr, now, data, before, after: await debtOf(tx, kunnr) });
  return receiptNumber;
}

/** For a bounced cheque or a mistake. A debit note annuls the receipt, and what it paid is owed again. */
export function reverseReceipt(
  db: Db,
  { receiptNumber, reason }: { receiptNumber: string; reason: string },
  now: Date,
): Promise<PostedPayment> {
  const isIt = isReceipt(receiptNumber);
  if (reason.trim() === '')
    throw invalid(
      say(
        'Give a reason, which the pharmacy will read.',
        'Escribí el motivo, que la farmacia va a leer.',
      ),
    );
  return db.transaction(async (tx) => {
    const [receipt] = await tx.select().from(receipts).where(isIt);
    if (!receipt)
      throw notFound(
        say(`There is no receipt ${receiptNumber}.`, `No existe el recibo ${receiptNumber}.`),
      );
    const { id, kunnr, amount } = receipt;
    await lockPharmacy(tx, kunnr);
    const before = await debtOf(tx, kunnr);
    const reversed = await tx
      .update(receipts)
      .set({ reversedAt: now })
      .where(and(isIt, isNull(receipts.reversedAt)))
      .returning();
    const debitNoteNumber = documentNumber('ND', id);
    if (reversed.length > 0) {
      await postEntries(tx, [
        {
          kunnr,
          kind: 'debitNote',
          documentNumber: debitNoteNumber,
          amount,
          postedAt: now,
          annuls: receipt.entryId,
        },
      ]);
      const data = { receiptNumber: documentNumber('R', id), debitNoteNumber, amount, reason };
      await paymentReversed.publish(tx, {
        kunnr,
        now,
        data,
        before,
        after: await debtOf(tx, kunnr),
      });
    }
    const { debt } = await debtOf(tx, kunnr);
    return { documentNumber: debitNoteNumber, debt, repeated: reversed.length === 0 };
  });
}

/** In pesos. */
async function debtOf(tx: Db, kunnr: string): Promise<{ debt: number }> {
  return { debt: toPesos((await creditOf(tx, await findPharmacy(tx, kunnr))).debt) };
}

export function isReceipt(receiptNumber: string): SQL {
  // A bare number may be a cheque's or an invoice's, and would name some other receipt.
  if (!/^R-\d+$/i.test(receiptNumber)) {
    throw invalid(
      say(
        `"${receiptNumber}" is not a receipt's number, like R-00000012.`,
        `«${receiptNumber}» no es un número de recibo, como R-00000012.`,
      ),
    );
  }
  return eq(receipts.id, toId(receiptNumber.slice(2)));
}
