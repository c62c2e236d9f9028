import { and, eq, getTableColumns, inArray } from 'drizzle-orm';
import { formatKunnr } from '../../../src/core/rules/format';
import { findInvoice } from '../../invoices/findInvoice';
import { storeInvoice } from '../../invoices/storeInvoice';
import {
  invoiceLines,
  invoiceOrders,
  invoices,
  IS_SALE,
  type StoredInvoice,
} from '../../invoices/tables';
import { documentIdOf, entryFinder, openDebitsAbout, paying } from '../../ledger/erpDocuments';
import { linkErpDocument, postErpDocument } from '../../ledger/postErpDocument';
import type { Db } from '../../platform/database/Database';
import { toId } from '../../platform/listFilters';
import { conflict, invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { returnLinesOf, matchReturns, type StoredReturn } from '../../returns/history';
import { returns } from '../../returns/tables';
import { checkErpBills } from '../checkErpBills';
import type { IncomingDocument } from './IncomingDocument';
import type { BilledLine } from './describeLines';

/** Stores a credit or a debit note. Gives its warnings. */
export async function receiveNote(tx: Db, incoming: IncomingDocument): Promise<string[]> {
  const { document, head, lines, states } = incoming;
  const returned = await returnOf(tx, incoming);
  const corrected = await correctedBy(tx, incoming);
  const isErps = corrected?.issuer === 'erp' || states.some(({ order }) => order.billing === 'erp');
  if (!returned && !isErps) await checkErpBills(tx);
  if (!returned && corrected && document.type === 'creditNote')
    await checkNotCredited(tx, corrected, lines);

  const entryId = returned?.creditNoteNumber
    ? await linkToCredit(tx, returned, incoming)
    : await post(tx, incoming, corrected, returned);
  const links = {
    entryId,
    returnId: returned?.id,
    correctsId: corrected?.id,
    correctsNumber: document.invoiceNumber,
  };
  await storeInvoice(tx, {
    head: { ...head, ...links },
    lines,
    orders: states.map(({ order }) => ({ orderId: order.id })),
  });
  if (returned?.creditNoteNumber)
    return [
      say(
        `Return ${returned.id} was already credited by ${returned.creditNoteNumber}, so nothing is posted.`,
        `La devolución ${returned.id} ya se acreditó con ${returned.creditNoteNumber}, así que no se registra nada.`,
      ),
    ];
  return document.invoiceNumber && !corrected
    ? [
        say(
          `Invoice ${document.invoiceNumber} has not arrived.`,
          `La factura ${document.invoiceNumber} todavía no llegó.`,
        ),
      ]
    : [];
}

async function returnOf(
  tx: Db,
  { document: { returnNumber }, head: { kunnr } }: IncomingDocument,
): Promise<StoredReturn | undefined> {
  if (!returnNumber) return undefined;
  const [found] = await tx
    .select()
    .from(returns)
    .where(and(matchReturns(kunnr, {}), eq(returns.id, toId(returnNumber))));
  if (!found)
    throw invalid(
      say(
        `Customer ${kunnr} has no return ${returnNumber}.`,
        `El cliente ${formatKunnr(kunnr)} no tiene la devolución ${returnNumber}.`,
      ),
      'unknown_return',
    );
  return found;
}

/** The invoice that it names, or else the only one of its orders. */
async function correctedBy(
  tx: Db,
  { document: { invoiceNumber }, head: { kunnr }, states }: IncomingDocument,
): Promise<StoredInvoice | undefined> {
  if (invoiceNumber) {
    const own = await findInvoice(tx, eq(invoices.kunnr, kunnr), invoiceNumber);
    const others = own ? undefined : await findInvoice(tx, undefined, invoiceNumber);
    if (others)
      throw invalid(
        say(
          `Invoice ${invoiceNumber} is of customer ${others.kunnr}, not of ${kunnr}.`,
          `La factura ${invoiceNumber} es del cliente ${formatKunnr(others.kunnr)}, no del ${formatKunnr(kunnr)}.`,
        ),
        'unknown_invoice',
      );
    return own;
  }
  const [first, second] = await tx
    .selectDistinct(getTableColumns(invoices))
    .from(invoices)
    .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
    .where(
      and(
        inArray(
          invoiceOrders.orderId,
          states.map(({ order }) => order.id),
        ),
        IS_SALE,
      ),
    );
  return second ? undefined : first;
}

/** Botica credits what it billed and was not sent, and the ERP's copy of that would credit it again. */
async function checkNotCredited(
  tx: Db,
  corrected: StoredInvoice,
  lines: readonly BilledLine[],
): Promise<void> {
  const productIds = lines.flatMap(({ productId, units }) =>
    productId && units > 0 ? productId : [],
  );
  const [own] = await tx
    .select({ number: invoices.number, productName: invoiceLines.productName })
    .from(invoices)
    .innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id))
    .where(
      and(
        eq(invoices.correctsId, corrected.id),
        eq(invoices.issuer, 'self'),
        inArray(invoiceLines.productId, productIds),
      ),
    );
  if (own)
    throw conflict(
      say(
        `Botica has already credited ${own.productName}, with ${own.number}.`,
        `Botica ya acreditó ${own.productName}, con ${own.number}.`,
      ),
      'already_credited',
    );
}

/** It has no entry of its own. */
async function linkToCredit(
  tx: Db,
  { creditNoteNumber }: StoredReturn,
  { posting, now }: IncomingDocument,
): Promise<null> {
  const name = { type: 'creditNote', number: creditNoteNumber ?? '' } as const;
  const entry = (await entryFinder(tx, posting.kunnr, [name]))(name).find(({ erpKey }) => !erpKey);
  // Statements have counted Botica's own credit all along, so there is no amount to take back.
  if (entry) await linkErpDocument(tx, entry.id, { ...posting, amount: 0 }, now);
  return null;
}

async function post(
  tx: Db,
  { document, head, posting, now }: IncomingDocument,
  corrected?: StoredInvoice,
  returned?: StoredReturn,
): Promise<number> {
  const numbers = [
    corrected?.number ?? document.invoiceNumber,
    ...(returned ? await returnLinesOf(tx, returned.id) : []).map((line) => line.invoiceNumber),
  ];
  const names = [...new Set(numbers)].flatMap((number) =>
    number ? ({ type: 'invoice', number } as const) : [],
  );
  const find = await entryFinder(tx, posting.kunnr, names);
  const owed = await openDebitsAbout(tx, names.flatMap(find).map(documentIdOf));
  if (returned)
    await tx
      .update(returns)
      .set({ credit: document.total, creditNoteNumber: document.number })
      .where(eq(returns.id, returned.id));
  return postErpDocument(
    tx,
    posting,
    posting.amount < 0 ? { pays: paying(owed) } : { dueOn: head.dueOn },
    now,
  );
}
