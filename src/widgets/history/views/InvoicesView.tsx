import { FileText } from 'lucide';
import type { ReactElement } from 'react';
import {
  getInvoiceDetail,
  getInvoicePdf,
  searchInvoices,
  type Invoice,
} from '../../../core/contract/invoiceHistory';
import { fill } from '../../../core/messages';
import { formatDate } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { DownloadButton } from '../../ui/DownloadButton';
import { Figures } from '../../ui/Figures';
import { Money } from '../../ui/Money';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { HistoryList, type ViewProps } from '../HistoryList';
import { historyText as text } from '../messages';
import { dateColumn, numbered, Opener, Total, totalColumns } from '../parts';
import { InvoicedLines } from './InvoicedLines';

export function InvoicesView(view: ViewProps): ReactElement {
  return (
    <HistoryList<Invoice>
      {...view}
      source={searchInvoices}
      orderSetting="historialFacturacionOrden"
      rangeSetting="rangoMaxDiasHistorialFacturas"
      placeholder={text.findInvoice}
      rowKey={(invoice) => invoice.invoiceNumber}
      columns={[
        {
          header: text.invoice,
          kind: 'title',
          cell: ({ invoiceNumber }) => (
            <Opener onClick={() => view.onOpen(invoiceNumber)}>{invoiceNumber}</Opener>
          ),
        },
        dateColumn((invoice) => invoice.issuedAt),
        { header: text.dueOn, cell: (invoice) => formatDate(invoice.dueOn) },
        { header: text.order, cell: (invoice) => invoice.orderNumber },
        ...totalColumns(),
        {
          header: 'PDF',
          kind: 'action',
          cell: ({ invoiceNumber }) => (
            <DownloadButton
              variant="quiet"
              icon={FileText}
              label={fill(text.pdfOf, { number: invoiceNumber })}
              source={getInvoicePdf}
              input={{ invoiceNumber }}
            />
          ),
        },
      ]}
      detail={(number, close) => <InvoiceDialog key={number} number={number} onClose={close} />}
    />
  );
}

function InvoiceDialog({ number, onClose }: DetailProps): ReactElement {
  const input = { invoiceNumber: number };
  return (
    <DetailDialog
      title={numbered(text.invoice, number)}
      from={useCall(getInvoiceDetail, input)}
      onClose={onClose}
      actions={({ total }) => (
        <>
          <Total pesos={total} />
          <DownloadButton variant="primary" source={getInvoicePdf} input={input}>
            {text.pdf}
          </DownloadButton>
        </>
      )}
    >
      {(invoice) => (
        <>
          <Figures
            items={[
              [text.date, formatMoment(invoice.issuedAt)],
              [text.dueOn, formatDate(invoice.dueOn)],
              [text.order, invoice.orderNumber],
              [text.delivery, invoice.deliveryNumber],
              [text.net, <Money pesos={invoice.net} />],
              [text.tax, <Money pesos={invoice.tax} />],
            ]}
          />
          <InvoicedLines lines={invoice.lines} />
        </>
      )}
    </DetailDialog>
  );
}
