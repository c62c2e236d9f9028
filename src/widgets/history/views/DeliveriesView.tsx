import type { ReactElement } from 'react';
import {
  getDeliveryDetail,
  searchDeliveries,
  type DeliveredLine,
  type Delivery,
} from '../../../core/contract/invoiceHistory';
import { fill } from '../../../core/messages';
import { formatMoment } from '../../../core/rules/formatMoment';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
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
import { invoicesFigure } from './DocumentLinks';
import { InvoicedLines } from './InvoicedLines';
import { ReceiveButton } from './ReceiveButton';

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

export function DeliveryDialog({ number, onClose }: DetailProps): ReactElement {
  return (
    <DetailDialog
      title={numbered(text.delivery, number)}
      from={useCall(getDeliveryDetail, { deliveryNumber: number })}
      onClose={onClose}
      actions={(delivery) => (
        <>
          <Total pesos={delivery.total} />
          {delivery.totalUnits > 0 && <ReceiveButton deliveryNumber={number} />}
        </>
      )}
    >
      {({ lines, invoiceNumbers, dispatchedAt, deliveredAt, ...delivery }) => (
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
              invoicesFigure(invoiceNumbers, delivery.totalUnits > 0),
            ]}
          />
          <InvoicedLines lines={lines} remarks={remarksOf} />
          <p className={small}>{text.atOrderPrices}</p>
        </>
      )}
    </DetailDialog>
  );
}

function remarksOf({ unsent, uninvoiced }: DeliveredLine): ReactElement {
  return (
    <div>
      {unsent > 0 && <Badge tone="error">{fill(text.unsent, { units: unsent })}</Badge>}{' '}
      {uninvoiced > 0 && <Badge tone="info">{fill(text.uninvoiced, { units: uninvoiced })}</Badge>}
    </div>
  );
}
