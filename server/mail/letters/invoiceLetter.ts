import { eq } from 'drizzle-orm';
import type { Download } from '../../../src/core/contract/download';
import { formatDate } from '../../../src/core/rules/format';
import { invoiceFiles, invoices, type StoredInvoice } from '../../invoices/tables';
import { only } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import type { Gateway } from '../../platform/Gateway';
import { detailOf, pdfOf } from '../../reports/history/invoices';
import type { Letter } from './Letter';

export async function invoiceLetter(gateway: Gateway, id: number): Promise<Letter | undefined> {
  const { db, log } = gateway;
  const invoice = only(await db.select().from(invoices).where(eq(invoices.id, id)));
  if (invoice.isReplaced) return undefined;
  const { number, total, dueOn } = invoice;
  const { issuedAt, orderNumber } = await detailOf(db, invoice);
  // Asked before the PDF is, so that a stand-in is never taken for one that arrives in between.
  const isStandIn = await lacksFiscalPdf(gateway, invoice);
  const pdf = await pdfOf(gateway, invoice).catch(
    (err: unknown) => void log.warn({ err, invoice: number }, 'invoice mailed without its PDF'),
  );
  const orders = orderNumber.includes(',') ? 'a los pedidos' : 'al pedido';

  return {
    subject: `Factura ${number}, por ${formatCentavos(total)}`,
    paragraphs: [
      `Es del ${formatDate(issuedAt)} y vence el ${formatDate(dueOn)}.`,
      ...(orderNumber ? [`Corresponde ${orders} N.º ${orderNumber}.`] : []),
      aboutPdf(pdf, isStandIn),
    ],
    attachments: pdf && [
      { filename: pdf.fileName, contentType: pdf.contentType, content: Buffer.from(pdf.bytes) },
    ],
    action: {
      label: 'Ver la factura',
      path: `/records?view=facturas&number=${encodeURIComponent(number)}`,
    },
  };
}

async function lacksFiscalPdf({ db }: Gateway, { id, issuer }: StoredInvoice): Promise<boolean> {
  return issuer === 'erp' && (await db.$count(invoiceFiles, eq(invoiceFiles.invoiceId, id))) === 0;
}

function aboutPdf(pdf: Download | undefined, isStandIn: boolean): string {
  if (!pdf) return 'No pudimos adjuntar el PDF. Podés descargarlo en el portal.';
  return isStandIn
    ? 'Adjuntamos su detalle en PDF, que no es el comprobante fiscal.'
    : 'La adjuntamos en PDF.';
}
