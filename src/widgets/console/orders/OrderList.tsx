import { X } from 'lucide';
import type { ReactElement } from 'react';
import type { InputOf } from '../../../core/contract/endpoint';
import {
  ORDER_FILTERS,
  searchAllOrders,
  type OrderSummary,
} from '../../../core/contract/operator/orders';
import { formatCutoff } from '../../../core/rules/format';
import type { OrderStatus } from '../../../core/rules/orderStatus';
import { Badge, type Tone } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { countColumn, moneyColumn } from '../../ui/columns';
import { Field } from '../../ui/Field';
import { FilterBar } from '../../ui/FilterBar';
import type { Column } from '../../ui/Table';
import { useViewState } from '../../ui/useViewState';
import { Listing } from '../kit/Listing';
import { useMay } from '../kit/me';
import { Page, Panel } from '../kit/Page';
import { To } from '../kit/places';
import { CUSTOMER_COLUMN, momentColumn, numberColumn } from '../kit/staffColumns';

type Filter = (typeof ORDER_FILTERS)[number];

const FILTER_NAMES: Record<Filter, string> = {
  open: 'Abierto',
  held: 'Retenido',
  closed: 'En preparación',
  uninvoiced: 'Cerrado sin factura',
  shipped: 'Despachado',
  delivered: 'Entregado',
  cancelled: 'Cancelado',
};

const TONES: Record<OrderStatus, Tone> = {
  open: 'info',
  closed: 'accent',
  shipped: 'accent',
  delivered: 'success',
  cancelled: 'neutral',
};

export function OrderBadge({ order: { status, isHeld } }: { order: OrderSummary }): ReactElement {
  return status === 'open' && isHeld ? (
    <Badge tone="warning">{FILTER_NAMES.held}</Badge>
  ) : (
    <Badge tone={TONES[status]}>{FILTER_NAMES[status]}</Badge>
  );
}

const COLUMNS: Column<OrderSummary>[] = [
  numberColumn('Pedido', 'order', (order) => order.orderNumber),
  CUSTOMER_COLUMN,
  momentColumn('Fecha', (order) => order.createdAt),
  { header: 'Cierre', cell: ({ cutoffAt }) => (cutoffAt ? formatCutoff(cutoffAt) : '—') },
  { header: 'Estado', cell: (order) => <OrderBadge order={order} /> },
  countColumn('Unidades', (order) => order.totalUnits),
  moneyColumn('Total', (order) => order.total),
];
const OF_ONE_CUSTOMER = COLUMNS.filter((column) => column !== CUSTOMER_COLUMN);

export function OrderListing(
  input: Omit<InputOf<typeof searchAllOrders>, 'pageSetting'>,
): ReactElement {
  return (
    <Listing
      label="Pedidos"
      source={searchAllOrders}
      input={input}
      columns={input.kunnr ? OF_ONE_CUSTOMER : COLUMNS}
      rowKey={(order) => order.orderNumber}
      empty="No hay pedidos para mostrar."
    />
  );
}

export function OrderListPage(): ReactElement {
  const [{ status = '', cutoffAt }, change] = useViewState();
  const may = useMay();
  const lead = may('orders.place') && (
    <>
      Para tomar un pedido, <To href="/customers">elegí el cliente</To>.
    </>
  );
  return (
    <Page title="Pedidos" lead={lead}>
      <Panel>
        <FilterBar>
          <Field
            label="Estado"
            value={status}
            options={[['', 'Todos'], ...Object.entries(FILTER_NAMES)]}
            onChange={(chosen) => change({ status: chosen, cutoffAt: '' })}
          />
          {cutoffAt && (
            <Button icon={X} onClick={() => change({ cutoffAt: '' })}>
              Cierre {formatCutoff(cutoffAt)}
            </Button>
          )}
        </FilterBar>
        <OrderListing
          status={ORDER_FILTERS.find((filter) => filter === status)}
          cutoffAt={cutoffAt}
        />
      </Panel>
    </Page>
  );
}
