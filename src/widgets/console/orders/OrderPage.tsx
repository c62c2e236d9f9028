import type { ReactElement } from 'react';
import { showOrder, type StaffOrder } from '../../../core/contract/operator/orders';
import { formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { Badge } from '../../ui/Badge';
import { row, small } from '../../ui/base.css';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import { Table, type Column } from '../../ui/Table';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { RecordLink, useRecordId } from '../kit/places';
import { useRead } from '../kit/useRead';
import { OrderActions } from './OrderActions';
import { OrderBadge } from './OrderList';
import { OrderStory } from './OrderStory';

type Line = StaffOrder['lines'][number];

const COLUMNS: Column<Line>[] = [
  {
    header: 'Producto',
    kind: 'title',
    cell: ({ idProduct, productName, valeNumber }) => (
      <>
        <RecordLink kind="product" id={idProduct}>
          {productName}
        </RecordLink>
        {valeNumber && <p className={small}>Vale {valeNumber}</p>}
      </>
    ),
  },
  countColumn('Pedidas', (line) => line.ordered),
  countColumn('Confirmadas', (line) => line.confirmed),
  countColumn('No enviadas', (line) => line.unsent),
  moneyColumn('Precio sin IVA', (line) => line.unitPrice),
];

export function OrderPage(): ReactElement {
  return (
    <Loaded from={useRead(showOrder, { orderNumber: useRecordId() })}>
      {(order) => <OrderView order={order} />}
    </Loaded>
  );
}

function OrderView({ order }: { order: StaffOrder }): ReactElement {
  const { orderNumber, kunnr, pharmacyName, deliveryNumber, cutoffAt } = order;
  return (
    <Page
      title={`Pedido N.º ${orderNumber}`}
      lead={
        <RecordLink kind="customer" id={kunnr}>
          {pharmacyName}
        </RecordLink>
      }
      actions={<OrderActions order={order} />}
    >
      <FactsPanel
        items={[
          [
            'Estado',
            <span key="status" className={row}>
              <OrderBadge order={order} />
              {order.awaitsInvoice && <Badge tone="warning">Sin factura</Badge>}
            </span>,
          ],
          ['Total', formatMoney(order.total)],
          ['Pedido por', order.orderedBy],
          ['Cierre', cutoffAt && formatMoment(cutoffAt)],
          ['Entrega', order.pickUpInStore ? 'Retira la farmacia' : 'A domicilio'],
          [
            'Reparto',
            deliveryNumber && <RecordLink key="delivery" kind="delivery" id={deliveryNumber} />,
          ],
          ['Nota', order.note],
        ]}
      />
      <OrderStory orderNumber={orderNumber} />
      <Panel title="Productos">
        <Table
          label="Productos del pedido"
          columns={COLUMNS}
          rows={order.lines}
          rowKey={(line) => line.idProduct}
        />
      </Panel>
    </Page>
  );
}
