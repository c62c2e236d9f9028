import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import { listAllReturns } from '../../../core/contract/operator/returns';
import type { PastReturn } from '../../../core/contract/returns';
import {
  RECALL_NAME,
  STATUS_NAMES,
  TYPE_NAMES,
  type ReturnStatus,
} from '../../../core/rules/returns';
import { Badge, type Tone } from '../../ui/Badge';
import { countColumn, moneyColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { Listing } from '../kit/Listing';
import { Page } from '../kit/Page';
import { CUSTOMER_COLUMN, momentColumn, numberColumn } from '../kit/staffColumns';
import { TabbedPanel } from '../kit/TabbedPanel';

type Row = OutputOf<typeof listAllReturns>['rowList'][number];

const TONES: Record<ReturnStatus, Tone> = {
  pending: 'warning',
  approved: 'success',
  partial: 'success',
  rejected: 'neutral',
};

export function ReturnBadge({ status }: { status: ReturnStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{STATUS_NAMES[status]}</Badge>;
}

export function kindOfReturn({ type, recallNumber }: PastReturn): string {
  return recallNumber ? RECALL_NAME : TYPE_NAMES[type];
}

const COLUMNS: Column<Row>[] = [
  numberColumn('Devolución', 'return', (request) => request.orderNumber),
  CUSTOMER_COLUMN,
  momentColumn('Fecha', (request) => request.createdAt),
  { header: 'Tipo', cell: kindOfReturn },
  { header: 'Estado', cell: ({ status }) => <ReturnBadge status={status} /> },
  countColumn('Unidades', (request) => request.totalUnits),
  moneyColumn('Crédito', (request) => request.credit ?? request.expectedCredit),
];
const OF_ONE_CUSTOMER = COLUMNS.filter((column) => column !== CUSTOMER_COLUMN);

export function ReturnListing(input: { kunnr?: string; status?: ReturnStatus }): ReactElement {
  return (
    <Listing
      label="Devoluciones"
      source={listAllReturns}
      input={input}
      columns={input.kunnr ? OF_ONE_CUSTOMER : COLUMNS}
      rowKey={({ orderNumber }) => orderNumber}
      empty="No hay devoluciones para mostrar."
    />
  );
}

export function ReturnListPage(): ReactElement {
  return (
    <Page title="Devoluciones">
      <TabbedPanel
        label="Estado de las devoluciones"
        tabs={[
          ['pending', 'Por resolver', <ReturnListing key="pending" status="pending" />],
          ['all', 'Todas', <ReturnListing key="all" />],
        ]}
      />
    </Page>
  );
}
