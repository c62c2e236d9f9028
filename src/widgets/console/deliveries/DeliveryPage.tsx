import type { ReactElement } from 'react';
import {
  moveDelivery,
  showDelivery,
  type CarriedProduct,
  type DeliveryDetail,
} from '../../../core/contract/operator/deliveries';
import { formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { STATUS_NAMES } from '../../../core/rules/statusNames';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { countColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { REASON } from '../kit/fields';
import { Rows } from '../kit/Listing';
import { useMay } from '../kit/me';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { RecordLink, RecordLinks, useRecordId } from '../kit/places';
import { useRead } from '../kit/useRead';
import { PackDelivery } from './PackDelivery';
import { describeLot } from './PackedProducts';

const COLUMNS: Column<CarriedProduct>[] = [
  { header: 'Producto', kind: 'title', cell: (product) => product.productName },
  { header: 'Lotes', kind: 'detail', cell: ({ lots }) => lots.map(describeLot).join(' · ') },
  countColumn('Confirmadas', (product) => product.confirmed),
  countColumn('Enviadas', (product) => product.units),
];

export function DeliveryPage(): ReactElement {
  return (
    <Loaded from={useRead(showDelivery, { deliveryNumber: useRecordId() })}>
      {(delivery) => <DeliveryView delivery={delivery} />}
    </Loaded>
  );
}

function DeliveryView({ delivery }: { delivery: DeliveryDetail }): ReactElement {
  const { deliveryNumber, kunnr, pharmacyName, status, products, total } = delivery;
  const may = useMay();
  const markDelivered = status === 'dispatched' && (
    <Action
      label="Marcar como entregado"
      variant="primary"
      needs={['orders.dispatch']}
      fields={[{ ...REASON, label: 'Observación', isOptional: true }]}
      send={({ reason }) =>
        callAsStaff(moveDelivery, { deliveryNumber, status: 'delivered', reason })
      }
      done={() => 'El reparto quedó entregado.'}
    >
      <p>
        El reparto de {pharmacyName}, por <strong>{formatMoney(total)}</strong>, queda entregado. No
        se puede deshacer.
      </p>
    </Action>
  );
  return (
    <Page
      title={`Reparto N.º ${deliveryNumber}`}
      lead={
        <RecordLink kind="customer" id={kunnr}>
          {pharmacyName}
        </RecordLink>
      }
      actions={markDelivered}
    >
      <FactsPanel
        items={[
          [
            'Estado',
            <Badge key="status" tone={status === 'delivered' ? 'success' : 'accent'}>
              {STATUS_NAMES[status]}
            </Badge>,
          ],
          ['Total', formatMoney(total)],
          ['Cierre', formatMoment(delivery.cutoffAt)],
          ['Entrega', delivery.pickUpInStore ? 'Retira la farmacia' : 'A domicilio'],
          [
            'Pedidos',
            delivery.orderNumbers.length > 0 && (
              <RecordLinks key="orders" kind="order" ids={delivery.orderNumbers} />
            ),
          ],
        ]}
      />
      {status === 'preparing' && products.length > 0 && may('orders.dispatch') ? (
        <PackDelivery delivery={delivery} />
      ) : (
        <Panel title="Productos">
          <Rows
            label="Productos del reparto"
            columns={COLUMNS}
            rows={products}
            rowKey={({ idProduct }) => idProduct}
            empty="El reparto quedó vacío: sus pedidos se cancelaron."
          />
        </Panel>
      )}
    </Page>
  );
}
