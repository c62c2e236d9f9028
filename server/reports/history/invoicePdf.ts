import type { Download } from '../../../src/core/contract/download';
import type { InvoiceDetail, InvoicedLine } from '../../../src/core/contract/invoiceHistory';
import { formatCuit } from '../../../src/core/rules/bankCodes';
import {
  formatDate,
  formatInteger,
  formatKunnr,
  formatMoney,
  formatPercent,
} from '../../../src/core/rules/format';
import { KIND_NAMES } from '../../../src/core/rules/ledgerNames';
import { findPharmacy } from '../../accounts/pharmacies';
import type { StoredInvoice } from '../../invoices/tables';
import { pdf, type PdfColumn } from '../../platform/documents/pdf';
import type { Gateway } from '../../platform/Gateway';
import { companyName } from '../../platform/settings';

const COLUMNS: PdfColumn<InvoicedLine>[] = [
  { header: 'Producto', value: (line) => line.productName },
  { header: 'Lote', width: 55, value: (line) => line.lot },
  { header: 'Vence', width: 52, value: (line) => line.expiresOn && formatDate(line.expiresOn) },
  { header: 'Unid.', width: 34, align: 'right', value: (line) => formatInteger(line.units) },
  { header: 'Precio', width: 68, align: 'right', value: (line) => formatMoney(line.unitPrice) },
  { header: 'IVA', width: 34, align: 'right', value: (line) => formatPercent(line.taxRate) },
  { header: 'Neto', width: 78, align: 'right', value: (line) => formatMoney(line.net) },
];

/** For an ERP's document it stands in until the fiscal PDF comes, and says so. */
export async function invoicePdf(
  { db, workers }: Gateway,
  { type, issuer }: StoredInvoice,
  invoice: InvoiceDetail,
): Promise<Download> {
  const pharmacy = await findPharmacy(db, invoice.kunnr);
  return pdf(workers, {
    name: `${KIND_NAMES[type]} ${invoice.invoiceNumber}`,
    company: await companyName.read(db),
    title: `${KIND_NAMES[type]} N.º ${invoice.invoiceNumber}`,
    facts: [
      ['Cliente', `${pharmacy.name} (${formatKunnr(pharmacy.kunnr)})`],
      ['CUIT', pharmacy.cuit && formatCuit(pharmacy.cuit)],
      ['Domicilio', pharmacy.address],
      ['Fecha', formatDate(invoice.issuedAt)],
      ['Vencimiento', formatDate(invoice.dueOn)],
      [
        'Pedido y remito',
        [invoice.orderNumber, invoice.deliveryNumber].filter(Boolean).join(' · ') || null,
      ],
      ['CAE', invoice.cae],
      ['Validez', issuer === 'erp' ? 'Detalle informativo. No es el comprobante fiscal.' : null],
    ],
    columns: COLUMNS,
    rows: invoice.lines,
    totals: [
      ['Neto', formatMoney(invoice.net)],
      ['IVA', formatMoney(invoice.tax)],
      ...invoice.otherTaxes.map(({ name, amount }) => [name, formatMoney(amount)] as const),
      ['Total', formatMoney(invoice.total)],
    ],
  });
}
