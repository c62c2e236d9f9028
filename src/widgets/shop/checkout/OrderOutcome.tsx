import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useRef, type ReactElement } from 'react';
import { describeUnplaced } from '../../../core/checkout/announceOrder';
import type { OrderLine, OrderResult } from '../../../core/contract/orders';
import { fill } from '../../../core/messages';
import { formatCutoff } from '../../../core/rules/format';
import { pageOf } from '../../../core/rules/paging';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { padded, small, spread, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { Pager } from '../../ui/Pager';
import { Table, type Column } from '../../ui/Table';
import { checkout, total } from '../cart/cart.css';
import { productText } from '../product/messages';
import { orderText as text } from './messages';

interface OrderOutcomeProps {
  order: OrderResult;
  onDone(): void;
}

/** Each line's result, the short ones first: the buyer must get those elsewhere, and soon. */
export function OrderOutcome({ order, onDone }: OrderOutcomeProps): ReactElement {
  useSignals();
  const page = useSignal(1);
  const pageSize = useStore($pageSizes).cart;
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => area.current?.focus(), []);
  const { approval } = order;
  const short = order.lines.filter((line) => line.reason);
  const lines = [...short, ...order.lines.filter((line) => !line.reason)];
  return (
    <div ref={area} tabIndex={-1} style={{ outline: 0 }}>
      <div className={`${padded} ${stack}`}>
        <div>
          <h2>{fill(text.number, { number: order.orderNumber })}</h2>
          <p className={small}>
            {order.pickUpInStore ? text.pickUp : text.delivery}
            {order.cutoffDate &&
              !approval &&
              ` · ${fill(text.cutoff, { time: formatCutoff(order.cutoffDate) })}`}
          </p>
        </div>
        <Alert severity={approval || short.length > 0 ? 'warning' : 'success'}>
          {describeOutcome(order, short.length)}
        </Alert>
      </div>
      <Table
        label={text.lines}
        columns={columns().slice(0, approval && 2)}
        rows={pageOf(lines, page.value, pageSize)}
        rowKey={(line) => line.idProduct}
      />
      <Pager
        page={page.value}
        pageSize={pageSize}
        totalRows={lines.length}
        onPage={(next) => (page.value = next)}
      />
      <div className={`${checkout} ${padded} ${spread}`}>
        <span className={total}>
          {approval ? text.estimate : text.total} <Money pesos={approval?.amount ?? order.total} />
        </span>
        <Button onClick={onDone}>{text.done}</Button>
      </div>
    </div>
  );
}

function describeOutcome({ approval }: OrderResult, count: number): string {
  if (approval) return `${describeUnplaced(approval.state)} ${approval.reason}`;
  return count > 0 ? fill(text.short, { count }) : text.complete;
}

function columns(): Column<OrderLine>[] {
  return [
    { header: productText.product, kind: 'title', cell: describeLine },
    { header: text.ordered, kind: 'amount', cell: (line) => line.ordered },
    { header: text.confirmed, kind: 'amount', cell: (line) => <strong>{line.confirmed}</strong> },
    { header: text.amount, kind: 'amount', cell: (line) => <Money pesos={line.total} /> },
  ];
}

function describeLine({ productName, ordered, confirmed, reason }: OrderLine): ReactElement {
  return (
    <>
      <strong>{productName}</strong>{' '}
      {reason && (
        <Badge tone="error">
          {fill(text.missing, { units: ordered - confirmed, reason: text[reason] })}
        </Badge>
      )}
    </>
  );
}
