import { eq } from 'drizzle-orm';
import type { Download } from '../../src/core/contract/download';
import type { InputOf } from '../../src/core/contract/endpoint';
import { exportReturns, printReturn } from '../../src/core/contract/returns';
import { formatDate, formatInteger, formatMoney } from '../../src/core/rules/format';
import { reasonNameOf, STATUS_NAMES, typeNameOf } from '../../src/core/rules/returns';
import {
  voucherFacts,
  voucherSignatures,
  voucherTitle,
  voucherTotals,
} from '../../src/core/rules/voucher';
import { withBranchColumns } from '../accounts/allBranches';
import { MAX_EXPORT_ROWS } from '../platform/documents/listRoutes';
import { pdf } from '../platform/documents/pdf';
import { workbook } from '../platform/documents/workbook';
import { heavy, route, type Route, type UserContext } from '../platform/http/route';
import { inOrder } from '../platform/listFilters';
import { invalid } from '../platform/Refusal';
import {
  findTheirReturn,
  matchOwnReturns,
  readDetail,
  STORED_LINE,
  toPastReturn,
  toReturnLine,
} from './history';
import { returnLines, returns } from './tables';

export const returnDocumentRoutes: Route[] = [
  heavy(route(printReturn, printVoucher)),
  heavy(route(exportReturns, exportLines)),
];

async function exportLines(context: UserContext<InputOf<typeof exportReturns>>): Promise<Download> {
  const found = await context.db
    .select({ request: returns, line: STORED_LINE })
    .from(returns)
    .innerJoin(returnLines, eq(returnLines.returnId, returns.id))
    .where(await matchOwnReturns(context))
    .orderBy(...inOrder('D', returns.id), returnLines.position)
    .limit(MAX_EXPORT_ROWS + 1);
  if (found.length > MAX_EXPORT_ROWS) {
    const message = `Se pueden exportar hasta ${formatInteger(MAX_EXPORT_ROWS)} filas. Acotá los filtros.`;
    throw invalid(message, 'too_many_rows');
  }
  const rows = found.map(({ request, line }) => ({
    ...toPastReturn(request),
    line: toReturnLine(request.type, line),
  }));
  return workbook(
    context.gateway.workers,
    await withBranchColumns<(typeof rows)[number]>(context, {
      name: 'Devoluciones',
      columns: [
        { header: 'Solicitud', value: (row) => row.orderNumber },
        { header: 'Fecha', kind: 'moment', value: (row) => row.createdAt },
        { header: 'Tipo', value: (row) => typeNameOf(row) },
        { header: 'Estado', value: (row) => STATUS_NAMES[row.status] },
        { header: 'Remito', value: (row) => row.remittanceNumber },
        { header: 'Factura', value: (row) => row.line.invoiceNumber },
        { header: 'Producto', value: (row) => row.line.productDescription },
        { header: 'Código de barras', value: (row) => row.line.barcode },
        { header: 'Lote', value: (row) => row.line.lot },
        { header: 'Vencimiento', kind: 'day', value: (row) => row.line.expiry },
        { header: 'Motivo', value: (row) => reasonNameOf(row.line, row) },
        { header: 'Unidades', value: (row) => row.line.quantity },
        { header: 'Aprobadas', value: (row) => row.line.approved },
        {
          header: 'Crédito',
          kind: 'money',
          value: (row) => (row.credit === null ? null : row.line.credit),
        },
        { header: 'Nota de crédito', value: (row) => row.creditNoteNumber },
        {
          header: 'Crédito estimado',
          kind: 'money',
          value: (row) => (row.credit === null ? row.line.credit : null),
        },
      ],
    }),
    rows,
  );
}

async function printVoucher(context: UserContext<InputOf<typeof printReturn>>): Promise<Download> {
  const { gateway, db } = context;
  const request = await readDetail(db, await findTheirReturn(context));
  const { orderNumber } = request;
  return pdf(gateway.workers, {
    name: `devolucion-${orderNumber}`,
    company: request.companyName,
    title: voucherTitle(request),
    barcode: orderNumber,
    facts: voucherFacts(request),
    columns: [
      { header: 'Producto', value: (line) => line.productDescription },
      {
        header: 'Factura',
        width: 80,
        value: (line) => (line.awaitsInvoice ? 'Por facturar' : line.invoiceNumber),
      },
      { header: 'Lote', width: 62, value: (line) => line.lot },
      { header: 'Vence', width: 54, value: (line) => line.expiry && formatDate(line.expiry) },
      { header: 'Motivo', width: 66, value: (line) => reasonNameOf(line, request) },
      {
        header: 'Unidades',
        width: 50,
        align: 'right',
        value: ({ approved, quantity }) =>
          approved === null ? quantity : `${approved} de ${quantity}`,
      },
      { header: 'Crédito', width: 76, align: 'right', value: (line) => formatMoney(line.credit) },
    ],
    rows: request.lines,
    totals: voucherTotals(request),
    signatures: voucherSignatures(request),
  });
}
