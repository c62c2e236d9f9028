import type { ReactElement } from 'react';
import {
  searchAllDeliveries,
  type NamedDelivery,
} from '../../../core/contract/operator/deliveries';
import { DELIVERY_STATUSES } from '../../../core/rules/deliveries';
import { STATUS_NAMES } from '../../../core/rules/statusNames';
import { countColumn, moneyColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { Listing } from '../kit/Listing';
import { Page } from '../kit/Page';
import { CUSTOMER_COLUMN, momentColumn, numberColumn } from '../kit/staffColumns';
import { TabbedPanel, type TabView } from '../kit/TabbedPanel';

const COLUMNS: Column<NamedDelivery>[] = [
  numberColumn('Reparto', 'delivery', (delivery) => delivery.deliveryNumber),
  CUSTOMER_COLUMN,
  momentColumn('Cierre', (delivery) => delivery.cutoffAt),
  { header: 'Centro', cell: ({ centreId }) => centreId ?? '—' },
  { header: 'Entrega', cell: ({ pickUpInStore }) => (pickUpInStore ? 'Retira' : 'A domicilio') },
  countColumn('Unidades', (delivery) => delivery.totalUnits),
  moneyColumn('Total', (delivery) => delivery.total),
];

export function DeliveryListPage(): ReactElement {
  const tabs = DELIVERY_STATUSES.map((status): TabView => [
    status,
    STATUS_NAMES[status],
    <Listing
      key={status}
      label="Repartos"
      source={searchAllDeliveries}
      input={{ status }}
      columns={COLUMNS}
      rowKey={(delivery) => delivery.deliveryNumber}
      empty="No hay repartos en este estado."
    />,
  ]);
  return (
    <Page title="Repartos" lead="Cada cierre arma un reparto por farmacia.">
      <TabbedPanel label="Estado de los repartos" tabs={tabs} />
    </Page>
  );
}
