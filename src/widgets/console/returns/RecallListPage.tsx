import type { ReactElement } from 'react';
import { listRecalls, type RecallSummary } from '../../../core/contract/operator/recalls';
import { Badge } from '../../ui/Badge';
import { countColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { Listing } from '../kit/Listing';
import { Page, Panel } from '../kit/Page';
import { RecordLink } from '../kit/places';
import { momentColumn } from '../kit/staffColumns';
import { StartRecall } from './StartRecall';

const COLUMNS: Column<RecallSummary>[] = [
  {
    header: 'Retiro',
    kind: 'title',
    cell: ({ recallNumber, productDescription, lot }) => (
      <RecordLink kind="recall" id={recallNumber}>
        {productDescription}, lote {lot}
      </RecordLink>
    ),
  },
  momentColumn('Inicio', (recall) => recall.startedAt),
  { header: 'Estado', cell: (recall) => <RecallBadge recall={recall} /> },
  {
    header: 'Respondieron',
    kind: 'amount',
    cell: ({ acknowledged, notified }) => `${acknowledged} de ${notified}`,
  },
  countColumn('Enviadas', (recall) => recall.units),
  countColumn('Devueltas', (recall) => recall.returned),
];

export function RecallBadge({ recall: { liftedAt } }: { recall: RecallSummary }): ReactElement {
  return liftedAt ? <Badge>Levantado</Badge> : <Badge tone="error">Vigente</Badge>;
}

export function RecallListPage(): ReactElement {
  return (
    <Page title="Retiros de mercado" actions={<StartRecall />}>
      <Panel>
        <Listing
          label="Retiros"
          source={listRecalls}
          input={{}}
          columns={COLUMNS}
          rowKey={({ recallNumber }) => recallNumber}
          empty="No hay retiros."
        />
      </Panel>
    </Page>
  );
}
