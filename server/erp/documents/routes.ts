import {
  sendDocument,
  sendFiscalPdf,
  sendStatement,
} from '../../../src/core/contract/operator/documents';
import { formatKunnr } from '../../../src/core/rules/format';
import { KIND_NAMES } from '../../../src/core/rules/ledgerNames';
import { findPharmacy } from '../../accounts/pharmacies';
import { invoiceFiles } from '../../invoices/tables';
import { fileOf } from '../../platform/http/mountRoutes';
import { route, type Route } from '../../platform/http/route';
import { invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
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
        throw invalid(say('The file is not a PDF.', 'El archivo no es un PDF.'), 'not_pdf');
      const [invoice, other] = await erpDocumentsNamed(db, { type, number });
      if (!invoice)
        throw notFound(
          say(
            `No ${type} ${number} has come from the ERP. Send it before its PDF.`,
            `${KIND_NAMES[type]} ${number}: todavía no llegó del ERP. Cargá el comprobante antes que su PDF.`,
          ),
        );
      if (other)
        throw invalid(
          say(
            `That may be ${invoice.number} or ${other.number}. Give its letter too.`,
            `Puede ser ${invoice.number} o ${other.number}. Indicá también la letra.`,
          ),
        );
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
        if (listed.has(kunnr))
          throw invalid(
            say(
              `Customer ${kunnr} is listed twice.`,
              `El cliente ${formatKunnr(kunnr)} figura dos veces.`,
            ),
          );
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
    throw invalid(
      say(
        `The ${type} ${number} cannot have a negative balance.`,
        `${KIND_NAMES[type]} ${number}: no puede tener saldo negativo.`,
      ),
      'bad_amount',
    );
  if (number.trim() === '')
    throw invalid(
      say('Each open item needs its number.', 'Cada comprobante pendiente necesita su número.'),
    );
  return { ...item, number: number.trim(), balance: isCredit ? -Math.abs(balance) : balance };
}
