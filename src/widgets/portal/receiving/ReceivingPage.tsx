import { useStore } from '@nanostores/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { $session } from '../../../core/auth/session';
import { searchReceptions, type ReceptionSummary } from '../../../core/contract/receiving';
import { counterOf, sendStoredEntries } from '../../../core/receiving/counters';
import { formatMoment } from '../../../core/rules/formatMoment';
import { panel, small } from '../../ui/base.css';
import { countColumn } from '../../ui/columns';
import { Link } from '../../ui/Link';
import { hrefOf } from '../../ui/navigation';
import { PagedTable } from '../../ui/PagedTable';
import { useScans } from '../../ui/scanner/useScans';
import type { Column } from '../../ui/Table';
import { usePlace } from '../../ui/useNavigation';
import { Page } from '../shell/Page';
import { DeliveryScreen } from './DeliveryScreen';
import { receivingText as text } from './messages';
import { RECEIVING_PATH, StatusBadge } from './parts';
import { refuseScan } from './useCounting';

export function ReceivingPage(): ReactNode {
  const user = useStore($session);
  const { delivery } = usePlace().search;
  useEffect(() => {
    if (user) sendStoredEntries(user);
  }, [user]);
  if (!user) return null;
  if (!delivery) return <DeliveryList />;
  return <DeliveryScreen key={delivery} counter={counterOf(user, delivery)} />;
}

function DeliveryList(): ReactElement {
  // Without this, the top bar's EAN mode would put a delivered box in the cart.
  const anchor = useScans(() => refuseScan(text.notOpen));
  return (
    <Page title={text.title} lead={text.lead}>
      <div ref={anchor} className={panel}>
        <PagedTable
          label={text.title}
          source={searchReceptions}
          columns={columns()}
          rowKey={(row) => row.deliveryNumber}
          empty={text.none}
        />
      </div>
    </Page>
  );
}

function columns(): Column<ReceptionSummary>[] {
  return [
    {
      header: text.delivery,
      kind: 'title',
      cell: ({ deliveryNumber: delivery, isPreparing }) => (
        <>
          <Link to={hrefOf(RECEIVING_PATH, { delivery })}>
            <strong>{delivery}</strong>
          </Link>{' '}
          {isPreparing && <span className={small}>{text.preparing}</span>}
        </>
      ),
    },
    { header: text.cutoff, cell: (row) => formatMoment(row.cutoffDate) },
    { header: text.status, cell: (row) => <StatusBadge status={row.status} /> },
    countColumn(text.units, (row) => row.totalUnits),
  ];
}
