import type { ReactElement } from 'react';
import type {
  getOrderDetail,
  getTransferDetail,
  OrderDetail,
} from '../../../core/contract/orderHistory';
import type { OrderLine } from '../../../core/contract/orders';
import { fill } from '../../../core/messages';
import { formatMoment } from '../../../core/rules/formatMoment';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Figures } from '../../ui/Figures';
import { lazyView } from '../../ui/lazyView';
import type { Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { LinesTable } from '../LinesTable';
import { historyText as text } from '../messages';
import { OtherBranch } from '../OtherBranch';
import { handoverOf, StatusBadge, Total } from '../parts';
import { useReorder } from '../useReorder';

const FileFaltas = lazyView(async () => (await import('./FileFaltas')).FileFaltas);

interface OrderDialogProps extends DetailProps {
  title: string;
  source: typeof getOrderDetail | typeof getTransferDetail;
}

/** An order's line results, the short ones first: the buyer must get those elsewhere, and soon. */
export function OrderDialog({ title, source, number, onClose }: OrderDialogProps): ReactElement {
  const order = useCall(source, { orderNumber: number });
  const { nameOf, buttonFor } = useReorder();
  const columns: Column<OrderLine>[] = [
    {
      header: text.product,
      kind: 'title',
      cell: (line) => (
        <>
          {nameOf(line)}
          {line.reason && (
            <div>
              <Badge tone="error">
                {fill(text.missing, {
                  units: line.ordered - line.confirmed,
                  reason: text[line.reason],
                })}
              </Badge>
            </div>
          )}
        </>
      ),
    },
    countColumn(text.ordered, (line) => line.ordered),
    countColumn(text.confirmed, (line) => line.confirmed),
    moneyColumn(text.unitPrice, (line) => line.unitPrice),
    moneyColumn(text.withTax, (line) => line.total),
  ];
  return (
    <DetailDialog
      title={title}
      from={order}
      onClose={onClose}
      actions={({ total, lines }) => (
        <>
          <Total pesos={total} />
          {buttonFor(lines, (cart, chosen) =>
            cart.addFromOrder(
              number,
              chosen.map((line) => line.idProduct),
            ),
          )}
        </>
      )}
    >
      {(detail) => (
        <>
          <OrderFacts order={detail} />
          <OtherBranch kunnr={detail.kunnr} />
          {detail.shortLines > 0 && (
            <Alert severity="warning">{fill(text.short, { count: detail.shortLines })}</Alert>
          )}
          {detail.fileName && <FileFaltas orderNumber={number} />}
          <LinesTable
            columns={columns}
            rows={[...detail.lines].sort(
              (one, other) => Number(!one.reason) - Number(!other.reason),
            )}
          />
        </>
      )}
    </DetailDialog>
  );
}

function OrderFacts({ order }: { order: OrderDetail }): ReactElement {
  return (
    <Figures
      items={[
        [text.status, <StatusBadge status={order.status} />],
        [text.date, formatMoment(order.createdAt)],
        [text.orderedBy, order.orderedBy],
        [text.file, order.fileName],
        [text.handover, handoverOf(order)],
        [text.cutoff, order.cutoffDate && formatMoment(order.cutoffDate)],
        [text.delivery, order.deliveryNumber],
        [text.invoice, order.invoiceNumber],
      ]}
    />
  );
}
