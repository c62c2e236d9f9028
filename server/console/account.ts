/** A customer's ledger and its documents. */
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  getDocumentPdf,
  searchEntries,
  showDocument,
  type AccountEntry,
} from '../../src/core/contract/operator/billing';
import { toPesos } from '../../src/core/rules/money';
import { findPharmacy } from '../accounts/pharmacies';
import { checkReach } from '../accounts/staff/reach';
import { invoices, type StoredInvoice } from '../invoices/tables';
import { documentNumber } from '../ledger/documents';
import { ledgerEntries, openItems } from '../ledger/tables';
import { receipts } from '../payments/tables';
import { findCountedPage } from '../platform/database/countedPage';
import type { Db } from '../platform/database/Database';
import { route, type OperatorContext, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { detailOf, pdfOf } from '../reports/history/invoices';

export const accountRoutes: Route[] = [
  route(searchEntries, async ({ db, input: { onlyOpen, pageSetting, ...input } }) => {
    const { kunnr } = await findPharmacy(db, input.kunnr);
    const open = db
      .select({ id: openItems.entryId })
      .from(openItems)
      .where(eq(openItems.kunnr, kunnr));
    const matches = onlyOpen ? inArray(ledgerEntries.id, open) : eq(ledgerEntries.kunnr, kunnr);
    const order = sql`${ledgerEntries.postedAt} desc, ${ledgerEntries.id} desc`;
    const { isOnPage, ...counts } = await findCountedPage(db, ledgerEntries.id, {
      matches,
      order,
      pageSetting,
    });
    return { ...counts, rowList: await entriesOf(db, isOnPage, order) };
  }),

  route(showDocument, async (context) => {
    const { db } = context;
    const stored = await namedDocument(context);
    const [open] = await db
      .select()
      .from(openItems)
      .where(eq(openItems.entryId, stored.entryId ?? 0));
    return {
      ...(await detailOf(db, stored)),
      type: stored.type,
      pharmacyName: (await findPharmacy(db, stored.kunnr)).name,
      balance: toPesos(open?.balance ?? 0),
    };
  }),

  route(getDocumentPdf, async (context) => pdfOf(context.gateway, await namedDocument(context))),
];

async function entriesOf(db: Db, matches: SQL, order: SQL): Promise<AccountEntry[]> {
  const rows = await db
    .select({
      entry: ledgerEntries,
      balance: openItems.balance,
      invoiceId: invoices.id,
      receipt: receipts,
    })
    .from(ledgerEntries)
    .leftJoin(openItems, eq(openItems.entryId, ledgerEntries.id))
    .leftJoin(invoices, eq(invoices.entryId, ledgerEntries.id))
    .leftJoin(receipts, eq(receipts.entryId, ledgerEntries.id))
    .where(matches)
    .orderBy(order);
  return rows.map(({ entry, balance, invoiceId, receipt }) => ({
    ...entry,
    postedAt: entry.postedAt.toISOString(),
    amount: toPesos(entry.amount),
    balance: toPesos(balance ?? 0),
    documentId: invoiceId === null ? null : String(invoiceId),
    receipt: receipt
      ? {
          ...receipt,
          receiptNumber: documentNumber('R', receipt.id),
          isReversed: !!receipt.reversedAt,
        }
      : undefined,
  }));
}

async function namedDocument({
  db,
  input,
  operator,
}: OperatorContext<{ documentId: string }>): Promise<StoredInvoice> {
  const [stored] = await db
    .select()
    .from(invoices)
    .where(eq(invoices.id, toId(input.documentId)));
  if (!stored)
    throw notFound(say(`There is no document ${input.documentId}.`, 'Ese comprobante no existe.'));
  checkReach(operator, stored.kunnr);
  return stored;
}
