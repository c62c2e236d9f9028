import { and, eq, isNotNull, isNull, or } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { recordPayment, type PostedPayment } from '../../src/core/contract/operator/payments';
import { toKunnr } from '../../src/core/rules/codes';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import type { Pharmacy } from '../accounts/caller';
import { findPharmacy, lockPharmacy } from '../accounts/pharmacies';
import { billingMode } from '../invoices/settings';
import { creditOf } from '../ledger/credit';
import { documentNumber } from '../ledger/documents';
import { documentIdOf, entryFinder, openDebitsAbout, paying } from '../ledger/erpDocuments';
import {
  countedOf,
  linkErpDocument,
  momentOfDocument,
  type ErpDocument,
} from '../ledger/postErpDocument';
import type { Db } from '../platform/database/Database';
import { formatCentavos } from '../platform/formatCentavos';
import { conflict, invalid, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { parseDay } from '../platform/time';
import { isReceipt, postReceipt, type Payment } from './receipts';
import { receipts } from './tables';

type Recorded = InputOf<typeof recordPayment>;
type Receipt = typeof receipts.$inferSelect;

/** A payment that came some other way. Its method and reference make a repeat harmless. */
export function recordOtherPayment(db: Db, given: Recorded, now: Date): Promise<PostedPayment> {
  const payment = readPayment(given);
  return db.transaction(async (tx) => {
    const pharmacy = await lockPharmacy(tx, (await findPharmacy(tx, given.kunnr)).kunnr);
    const number = given.erpNumber?.trim() || payment.reference;
    const erp = {
      kunnr: pharmacy.kunnr,
      type: 'receipt',
      number,
      amount: -payment.amount,
      day: given.paidOn,
    } as const;
    const earlier = given.receiptNumber
      ? await acknowledge(tx, given.receiptNumber, erp, now)
      : await findSame(tx, payment, number);
    const isErps = (await billingMode.read(tx)) === 'erp';
    const receiptNumber = earlier
      ? documentNumber('R', earlier.id)
      : await postNew(tx, pharmacy, { ...payment, erp: isErps ? erp : undefined }, given, now);
    return {
      documentNumber: receiptNumber,
      debt: toPesos((await creditOf(tx, pharmacy)).debt),
      repeated: !!earlier,
    };
  });
}

async function findSame(
  tx: Db,
  { kunnr, method, reference, amount }: Payment,
  erpNumber: string,
): Promise<Receipt | undefined> {
  const hasReference = and(eq(receipts.method, method), eq(receipts.reference, reference));
  const wasLinked = and(isNotNull(receipts.acknowledgedAt), eq(receipts.erpNumber, erpNumber));
  const [earlier] = await tx
    .select()
    .from(receipts)
    .where(
      and(eq(receipts.kunnr, kunnr), or(hasReference, wasLinked), isNull(receipts.reversedAt)),
    );
  if (earlier && earlier.amount !== amount) {
    const message = `Receipt ${documentNumber('R', earlier.id)} has that reference and another amount.`;
    throw conflict(
      say(
        message,
        `El recibo ${documentNumber('R', earlier.id)} tiene esa referencia y otro importe.`,
      ),
      'reference_reused',
    );
  }
  return earlier;
}

/** Links the ERP's receipt to Botica's for the same payment. */
async function acknowledge(
  tx: Db,
  receiptNumber: string,
  erp: ErpDocument,
  now: Date,
): Promise<Receipt> {
  const [receipt] = await tx
    .select()
    .from(receipts)
    .where(and(isReceipt(receiptNumber), eq(receipts.kunnr, erp.kunnr)));
  if (!receipt)
    throw notFound(
      say(
        `Customer ${erp.kunnr} has no receipt ${receiptNumber}.`,
        `El cliente ${erp.kunnr} no tiene el recibo ${receiptNumber}.`,
      ),
    );
  if (receipt.amount !== -erp.amount) {
    throw conflict(
      say(
        `Receipt ${receiptNumber} is for ${formatCentavos(receipt.amount)}.`,
        `El recibo ${receiptNumber} es de ${formatCentavos(receipt.amount)}.`,
      ),
      'receipt_differs',
    );
  }
  if (receipt.erpNumber === erp.number) return receipt;
  if (receipt.acknowledgedAt)
    throw conflict(
      say(
        `Receipt ${receiptNumber} is already the ERP's ${receipt.erpNumber}.`,
        `El recibo ${receiptNumber} ya es el ${receipt.erpNumber} del ERP.`,
      ),
      'receipt_differs',
    );
  // Only a receipt that statements left alone can have been counted by one as well.
  await linkErpDocument(
    tx,
    receipt.entryId ?? 0,
    receipt.awaitsErp ? erp : { ...erp, amount: 0 },
    now,
  );
  const link = { erpNumber: erp.number, acknowledgedAt: momentOfDocument(erp.day, now) };
  await tx.update(receipts).set(link).where(eq(receipts.id, receipt.id));
  return receipt;
}

async function postNew(
  tx: Db,
  pharmacy: Pharmacy,
  payment: Payment,
  given: Recorded,
  now: Date,
): Promise<string> {
  const { debt } = await creditOf(tx, pharmacy);
  const counted = payment.erp ? -(await countedOf(tx, payment.erp, now)).amount : 0;
  if (payment.amount - counted > Math.max(debt, 0) && !given.onAccount) {
    const message = `The amount is above the debt of ${formatCentavos(debt)}. To leave the rest in the pharmacy's favour, add --on-account.`;
    throw invalid(
      say(
        message,
        `El importe supera la deuda, que es de ${formatCentavos(debt)}. Marcá «Dejar el resto a favor» si es así.`,
      ),
      'bad_amount',
    );
  }
  return postReceipt(
    tx,
    { ...payment, pays: await invoicesToPay(tx, payment, given.invoices) },
    now,
  );
}

function readPayment({ kunnr, method, ...given }: Recorded): Payment {
  const amount = toCentavos(given.amount);
  if (amount <= 0 || toPesos(amount) !== given.amount || amount >= 1e14) {
    throw invalid(
      say(
        'The amount must be pesos above zero, with at most two decimals.',
        'El importe tiene que ser mayor que cero, con hasta dos decimales.',
      ),
      'bad_amount',
    );
  }
  const reference = given.reference.trim();
  if (reference === '')
    throw invalid(
      say("The reference must be the payment's own number.", 'Escribí el número del pago.'),
    );
  const clearsOn = given.clearsOn && parseDay(given.clearsOn);
  if (given.clearsOn !== undefined && (!clearsOn || method !== 'cheque')) {
    throw invalid(
      say(
        'Only a cheque has a day on which it clears, written YYYY-MM-DD or DD/MM/YYYY.',
        'Solo un cheque tiene fecha de cobro, escrita como 31/12/2026.',
      ),
    );
  }
  return { kunnr: toKunnr(kunnr) ?? '', method, reference, amount, clearsOn };
}

async function invoicesToPay(
  tx: Db,
  { kunnr }: Payment,
  numbers: string[] = [],
): Promise<Payment['pays']> {
  const names = numbers.map((number) => ({ type: 'invoice', number: number.trim() }) as const);
  const find = await entryFinder(tx, kunnr, names);
  const ids = names.map((name) => {
    const invoice = find(name).at(-1);
    if (!invoice)
      throw notFound(
        say(
          `Customer ${kunnr} has no invoice ${name.number}.`,
          `El cliente no tiene la factura ${name.number}.`,
        ),
      );
    return documentIdOf(invoice);
  });
  const open = await openDebitsAbout(tx, ids);
  return ids.flatMap((id) => paying(open.filter((entry) => documentIdOf(entry) === id)));
}
