import type { ReactElement } from 'react';
import { searchCustomers, type CustomerStanding } from '../../../core/contract/operator/customers';
import { formatKunnr } from '../../../core/rules/format';
import { Badge } from '../../ui/Badge';
import { row } from '../../ui/base.css';
import { moneyColumn } from '../../ui/columns';
import { Field } from '../../ui/Field';
import { FilterBar, TextFilter } from '../../ui/FilterBar';
import type { Column } from '../../ui/Table';
import { useViewState } from '../../ui/useViewState';
import { Listing } from '../kit/Listing';
import { useMay } from '../kit/me';
import { Page, Panel } from '../kit/Page';
import { To } from '../kit/places';
import { customerColumn } from '../kit/staffColumns';

const STATUSES = [
  ['', 'Todos'],
  ['disabled', 'Bloqueados'],
  ['exceeded', 'Con crédito excedido'],
  ['overdue', 'En mora'],
] as const;

export function StandingBadges({
  customer: { disabled, isExceeded, isOverdue },
}: {
  customer: CustomerStanding;
}): ReactElement {
  return (
    <span className={row}>
      {disabled && <Badge tone="error">Bloqueado</Badge>}
      {isExceeded && <Badge tone="warning">Crédito excedido</Badge>}
      {isOverdue && <Badge tone="warning">En mora</Badge>}
      {!disabled && !isExceeded && !isOverdue && <Badge tone="success">Habilitado</Badge>}
    </span>
  );
}

const COLUMNS: Column<CustomerStanding>[] = [
  customerColumn((customer) => customer.name),
  { header: 'Número', cell: ({ kunnr }) => formatKunnr(kunnr) },
  { header: 'Estado', cell: (customer) => <StandingBadges customer={customer} /> },
  moneyColumn('Límite', (customer) => customer.creditLimit),
];

const WITH_CREDIT = [
  ...COLUMNS,
  moneyColumn<CustomerStanding>('Deuda', ({ credit }) => credit?.debt ?? 0),
  moneyColumn<CustomerStanding>('Disponible', ({ credit }) => credit?.free ?? 0),
];

export function CustomerListPage(): ReactElement {
  const [{ q, status = '' }, change] = useViewState();
  const may = useMay();
  return (
    <Page
      title="Clientes"
      actions={
        may('customers.import') && (
          <To href="/imports?kind=customers">Cargar un archivo de clientes</To>
        )
      }
    >
      <Panel>
        <FilterBar>
          <TextFilter
            placeholder="Nombre, número o CUIT"
            value={q}
            onChange={(text) => change({ q: text })}
          />
          <Field
            label="Estado"
            value={status}
            options={STATUSES}
            onChange={(chosen) => change({ status: chosen })}
          />
        </FilterBar>
        <Listing
          label="Clientes"
          source={searchCustomers}
          input={{
            searchText: q,
            status: STATUSES.find(([value]) => value === status)?.[0] || undefined,
          }}
          columns={may('billing.read') ? WITH_CREDIT : COLUMNS}
          rowKey={({ kunnr }) => kunnr}
          empty="No hay clientes para mostrar."
        />
      </Panel>
    </Page>
  );
}
