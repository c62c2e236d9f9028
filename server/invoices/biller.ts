/** Botica's own invoices, and its credit notes for what it invoiced and was not sent. */
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Biller } from '../deliveries/Biller';
import { documentNumber } from '../ledger/documents';
import { postEntries } from '../ledger/entries';
import { amountsOf, unitsSent, type OrderState } from '../orders/OrderState';
import type { Db } from '../platform/database/Database';
import { nextIds, only } from '../platform/database/sql';
import { conflict } from '../platform/Refusal';
import { say } from '../platform/say';
import { sumOf } from '../platform/sums';
import { addDays, dayAt } from '../platform/time';
import { documentIssued } from './events';
import { UNITS_CREDITED, unitsReturned } from './lineFacts';
import { paymentDaysOf } from './paymentDays';
import { billingMode } from './settings';
import { storeInvoice, type NewLine } from './storeInvoice';
import { invoiceLines, invoiceOrders, invoices, IS_SALE, type StoredInvoice } from './tables';

export const biller: Biller = { mode: (tx) => billingMode.read(tx), invoice, credit };

async function invoice(tx: Db, { order, lines }: OrderState, issuedAt: Date): Promise<void> {
  const { kunnr, total: amount } = order;
  const id = only(await nextIds(tx, invoices, 1));
  const number = String(id);
  const dueOn = addDays(dayAt(issuedAt), await paymentDaysOf(tx, kunnr));
  const [entryId] = await postEntries(tx, [
    { kunnr, kind: 'invoice', documentNumber: number, amount, postedAt: issuedAt, dueOn },
  ]);
  await storeInvoice(tx, {
    head: { id, kunnr, number, entryId, issuedAt, dueOn },
    lines: lines
      .filter((line) => line.confirmed > 0)
      .map((line) => ({ ...line, units: line.confirmed })),
    orders: [{ orderId: order.id }],
  });
}

/** Safe to repeat: it credits only what no credit note or claim has. */
async function credit(tx: Db, { order, lines }: OrderState, now: Date): Promise<void> {
  if (order.billing !== 'self') return;
  const [billed] = await tx
    .select(getTableColumns(invoices))
    .from(invoices)
    .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
    .where(and(eq(invoiceOrders.orderId, order.id), IS_SALE));
  if (!billed) return;
  const sent = new Map(lines.map((line) => [line.productId, unitsSent(line)]));
  const credited = (await deductionsOf(tx, billed.id)).flatMap((deductions) =>
    creditLine(deductions, sent.get(deductions.line.productId ?? 0) ?? 0),
  );
  if (credited.length > 0) await issueCreditNote(tx, billed, order.id, credited, now);
}

/** An invoice's line, and how many of its units something has already taken off. */
interface LineDeductions {
  line: NewLine;
  credited: number;
  returned: number;
  /** Those of the returned that the pharmacy claimed as missing. */
  claimed: number;
  pendingClaims: number;
}

function deductionsOf(tx: Db, invoiceId: number): Promise<LineDeductions[]> {
  const isClaim = sql`request.type = 'missing'`;
  return tx
    .select({
      line: invoiceLines,
      credited: UNITS_CREDITED,
      returned: unitsReturned(),
      claimed: unitsReturned(isClaim),
      pendingClaims: unitsReturned(sql`${isClaim} and request.status = 'pending'`),
    })
    .from(invoiceLines)
    .where(eq(invoiceLines.invoiceId, invoiceId));
}

function creditLine(
  { line, credited, returned, claimed, pendingClaims }: LineDeductions,
  sent: number,
): NewLine[] {
  const unsent = line.units - sent;
  if (unsent < credited) {
    const message = `${line.productName} was credited for ${credited} units as not sent. They need a new order.`;
    throw conflict(
      say(
        message,
        `Ya se acreditaron ${credited} unidades de ${line.productName} como no enviadas. Necesitan otro pedido.`,
      ),
      'already_credited',
    );
  }
  if (unsent > credited && pendingClaims > 0) {
    const message = `The pharmacy has claimed ${line.productName} as missing. Decide that return first.`;
    throw conflict(
      say(
        message,
        `La farmacia reclamó ${line.productName} como faltante. Resolvé primero esa devolución.`,
      ),
      'claim_pending',
    );
  }
  const units = Math.min(unsent - claimed, line.units - returned) - credited;
  if (units <= 0) return [];
  // As a difference, so that a line's credits add up to it to the centavo.
  const [was, is] = [
    amountsOf(line, line.units - credited),
    amountsOf(line, line.units - credited - units),
  ];
  return [{ ...line, units, net: was.net - is.net, tax: was.tax - is.tax }];
}

async function issueCreditNote(
  tx: Db,
  billed: StoredInvoice,
  orderId: number,
  lines: NewLine[],
  now: Date,
): Promise<void> {
  const { kunnr } = billed;
  const id = only(await nextIds(tx, invoices, 1));
  const [type, number] = ['creditNote', documentNumber('NC', id)] as const;
  const total = sumOf(lines, (line) => line.net + line.tax);
  const pays = [{ debitId: billed.entryId ?? 0, amount: total }];
  const [entryId] = await postEntries(tx, [
    { kunnr, kind: type, documentNumber: number, amount: -total, postedAt: now, pays },
  ]);
  const corrects = { correctsId: billed.id, correctsNumber: billed.number };
  const head = { id, kunnr, type, number, entryId, issuedAt: now, dueOn: dayAt(now), ...corrects };
  await storeInvoice(tx, { head, lines, orders: [{ orderId }] });
  await documentIssued.publish(tx, {
    kunnr,
    now,
    data: { type, number, issuer: 'self', total, orderIds: [orderId] },
  });
}
