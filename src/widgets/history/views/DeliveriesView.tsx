import type { ReactElement } from 'react';
import {
  getDeliveryDetail,
  searchDeliveries,
  type Delivery,
} from '../../../core/contract/invoiceHistory';
import { formatMoment } from '../../../core/rules/formatMoment';
import { Figures } from '../../ui/Figures';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { HistoryList, type ViewProps } from '../HistoryList';
import { historyText as text } from '../messages';
import {
  dateColumn,
  handoverOf,
  numbered,
  Opener,
  StatusBadge,
  statusColumn,
  Total,
  totalColumns,
} from '../parts';
import { ActiveDeliveries } from './ActiveDeliveries';
import { InvoicedLines } from './InvoicedLines';

export function DeliveriesView(view: ViewProps): ReactElement {
  return (
    <>
      <ActiveDeliveries {...view} />
      <HistoryList<Delivery>
        {...view}
        source={searchDeliveries}
        orderSetting="historialRepartoOrden"
        placeholder={text.findInvoice}
        rowKey={(delivery) => delivery.deliveryNumber}
        columns={[
          {
            header: text.delivery,
            kind: 'title',
            cell: ({ deliveryNumber }) => (
              <Opener onClick={() => view.onOpen(deliveryNumber)}>{deliveryNumber}</Opener>
            ),
          },
          dateColumn((delivery) => delivery.cutoffDate, text.cutoff),
          statusColumn(),
          { header: text.handover, cell: handoverOf },
          { header: text.orders, cell: (delivery) => delivery.orderNumbers.join(', ') },
          ...totalColumns(),
        ]}
        detail={(number, close) => <DeliveryDialog key={number} number={number} onClose={close} />}
      />
    </>
  );
}

function DeliveryDialog({ number, onClose }: DetailProps): ReactElement {
  return (
    <DetailDialog
      title={numbered(text.delivery, number)}
      from={useCall(getDeliveryDetail, { deliveryNumber: number })}
      onClose={onClose}
      actions={({ total }) => <Total pesos={total} />}
    >
      {({ lines, dispatchedAt, deliveredAt, ...delivery }) => (
        <>
          <Figures
            items={[
              [text.status, <StatusBadge status={delivery.status} />],
              [text.cutoff, formatMoment(delivery.cutoffDate)],
              [text.dispatchedAt, dispatchedAt && formatMoment(dispatchedAt)],
              [text.deliveredAt, deliveredAt && formatMoment(deliveredAt)],
              [text.handover, handoverOf(delivery)],
              [text.centre, delivery.center],
              [text.orders, delivery.orderNumbers.join(', ')],
              [text.invoices, [...new Set(lines.map((line) => line.invoiceNumber))].join(', ')],
            ]}
          />
          <InvoicedLines lines={lines} />
        </>
      )}
    </DetailDialog>
  );
}
