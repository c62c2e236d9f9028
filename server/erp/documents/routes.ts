import {
  sendDocument,
  sendFiscalPdf,
  sendStatement,
} from '../../../src/core/contract/operator/documents';
import { findPharmacy } from '../../accounts/pharmacies';
import { invoiceFiles } from '../../invoices/tables';
import { fileOf } from '../../platform/http/mountRoutes';
import { route, type Route } from '../../platform/http/route';
import { invalid, notFound } from '../../platform/Refusal';
import { applyStatement } from '../statement/applyStatement';
import type { ListedItem } from '../statement/compare';
import { readCentavos } from './checkDocument';
import { erpDocumentsNamed, receiveDocument } from './receiveDocument';

const MB = 1024 * 1024;

export const erpDocumentRoutes: Route[] = [
  route(sendDocument, ({ db, input, now }) => receiveDocument(db, input, now)),

  {
    ...route(sendFiscalPdf, async ({ db, input: { type = 'invoice', number }, request }) => {
      const file = fileOf(request);
      if (!file.subarray(0, 1024).includes('%PDF-'))
        throw invalid('The file is not a PDF.', 'not_pdf');
      const [invoice, other] = await erpDocumentsNamed(db, { type, number });
      if (!invoice)
        throw notFound(`No ${type} ${number} has come from the ERP. Send it before its PDF.`);
      if (other)
        throw invalid(`That may be ${invoice.number} or ${other.number}. Give its letter too.`);
      const base64 = file.toString('base64');
      await db
        .insert(invoiceFiles)
        .values({ invoiceId: invoice.id, base64 })
        .onConflictDoUpdate({ target: invoiceFiles.invoiceId, set: { base64 } });
      return {};
    }),
    bodyLimit: 5 * MB,
  },

  {
    ...route(sendStatement, async ({ db, input, now }) => {
      const listed = new Map<string, ListedItem[]>();
      for (const customer of input.customers) {
        const { kunnr } = await findPharmacy(db, customer.kunnr);
        if (listed.has(kunnr)) throw invalid(`Customer ${kunnr} is listed twice.`);
        listed.set(kunnr, customer.items.map(readItem));
      }
      return { differences: await applyStatement(db, { ...input, listed }, now) };
    }),
    bodyLimit: 20 * MB,
  },
];

function readItem(item: ListedItem): ListedItem {
  const { type, number } = item;
  const balance = readCentavos(item.balance, number);
  const isCredit = type === 'creditNote' || type === 'receipt';
  if (!isCredit && balance < 0)
    throw invalid(`The ${type} ${number} cannot have a negative balance.`, 'bad_amount');
  if (number.trim() === '') throw invalid('Each open item needs its number.');
  return { ...item, number: number.trim(), balance: isCredit ? -Math.abs(balance) : balance };
}
