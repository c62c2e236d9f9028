import type { ReactElement } from 'react';
import type { InvoicedLine } from '../../../core/contract/invoiceHistory';
import { getDocumentPdf, showDocument } from '../../../core/contract/operator/billing';
import { formatDate, formatMoney } from '../../../core/rules/format';
import { nameDocument } from '../../../core/rules/ledgerNames';
import { downloadAsStaff } from '../../../core/staff/callAsStaff';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { Rows } from '../kit/Listing';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { RecordLink, RecordLinks, useRecordId } from '../kit/places';
import { StaffDownload } from '../kit/StaffDownload';
import { useRead } from '../kit/useRead';

const COLUMNS: Column<InvoicedLine & { position: number }>[] = [
  { header: 'Producto', kind: 'title', cell: (line) => line.productName },
  { header: 'Lote', cell: ({ lot }) => lot ?? '—' },
  countColumn('Unidades', (line) => line.units),
  moneyColumn('Precio sin IVA', (line) => line.unitPrice),
  moneyColumn('Total', (line) => line.total),
];

export function DocumentPage(): ReactElement {
  const documentId = useRecordId();
  return (
    <Loaded from={useRead(showDocument, { documentId })}>
      {(shown) => (
        <Page
          title={nameDocument({ kind: shown.type, documentNumber: shown.invoiceNumber })}
          lead={
            <RecordLink kind="customer" id={shown.kunnr}>
              {shown.pharmacyName}
            </RecordLink>
          }
          actions={
            <StaffDownload save={() => downloadAsStaff(getDocumentPdf, { documentId })}>
              Descargar el PDF
            </StaffDownload>
          }
        >
          <FactsPanel
            items={[
              ['Total', formatMoney(shown.total)],
              ['Saldo', formatMoney(shown.balance)],
              ['Fecha', formatDate(shown.issuedAt)],
              ['Vence', formatDate(shown.dueOn)],
              [
                'Pedidos',
                shown.orderNumber && (
                  <RecordLinks key="orders" kind="order" ids={shown.orderNumber.split(', ')} />
                ),
              ],
              ['CAE', shown.cae],
              [
                'Notas',
                shown.notes
                  .map(({ type, number }) => nameDocument({ kind: type, documentNumber: number }))
                  .join(', '),
              ],
            ]}
          />
          <Panel title="Renglones">
            <Rows
              label="Renglones"
              columns={COLUMNS}
              rows={shown.lines.map((line, position) => ({ ...line, position }))}
              rowKey={({ position }) => position}
              empty="El comprobante no tiene renglones."
            />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
