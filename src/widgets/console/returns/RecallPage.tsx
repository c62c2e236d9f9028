import type { ReactElement } from 'react';
import {
  liftRecall,
  showRecall,
  type RecallRecipient,
  type RecallReport,
} from '../../../core/contract/operator/recalls';
import { formatInteger } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { countColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { Rows } from '../kit/Listing';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { RecordLink, RecordLinks, useRecordId } from '../kit/places';
import { customerColumn } from '../kit/staffColumns';
import { useRead } from '../kit/useRead';
import { RecallBadge } from './RecallListPage';

const COLUMNS: Column<RecallRecipient>[] = [
  customerColumn((recipient) => recipient.name),
  {
    header: 'Respuesta',
    cell: ({ acknowledgedAt, acknowledgedBy }) =>
      acknowledgedAt ? (
        `${acknowledgedBy}, ${formatMoment(acknowledgedAt)}`
      ) : (
        <Badge tone="warning">Sin responder</Badge>
      ),
  },
  { header: 'Mail', cell: describeMail },
  {
    header: 'Devoluciones',
    cell: ({ returnNumbers }) =>
      returnNumbers.length > 0 ? <RecordLinks kind="return" ids={returnNumbers} /> : '—',
  },
  countColumn('Enviadas', (recipient) => recipient.units),
  countColumn('Por resolver', (recipient) => recipient.pending),
  countColumn('Devueltas', (recipient) => recipient.returned),
];

function describeMail({ mailsSent, mailsOwed }: RecallRecipient): string {
  if (mailsOwed > 0) return 'Por enviar';
  return mailsSent > 0 ? 'Enviado' : 'Sin dirección';
}

export function RecallPage(): ReactElement {
  return (
    <Loaded from={useRead(showRecall, { recallNumber: useRecordId() })}>
      {(recall) => <RecallView recall={recall} />}
    </Loaded>
  );
}

function RecallView({ recall }: { recall: RecallReport }): ReactElement {
  const { recallNumber, idProduct, productDescription, lot, notified, otherLots } = recall;
  const lift = !recall.liftedAt && (
    <Action
      label="Levantar el retiro"
      needs={['returns.recall']}
      fields={[REASON]}
      send={({ reason }) => callAsStaff(liftRecall, { recallNumber, reason })}
      done={() => 'Levantamos el retiro.'}
    >
      <p>
        El lote {lot} se puede volver a despachar, y avisamos a {counted(notified, 'farmacia')}. Las
        devoluciones hechas quedan.
      </p>
    </Action>
  );
  const nobody = `Ninguna farmacia recibió este lote.${otherLots.length > 0 ? ` Los últimos lotes del producto son ${otherLots.join(', ')}.` : ''}`;
  return (
    <Page
      title={`Retiro del lote ${lot}`}
      lead={
        <RecordLink kind="product" id={idProduct}>
          {productDescription}
        </RecordLink>
      }
      actions={lift}
    >
      <FactsPanel
        items={[
          ['Estado', <RecallBadge key="status" recall={recall} />],
          ['Inicio', formatMoment(recall.startedAt)],
          ['Respondieron', `${recall.acknowledged} de ${notified}`],
          ['Unidades enviadas', formatInteger(recall.units)],
          ['Por resolver', formatInteger(recall.pending)],
          ['Devueltas', formatInteger(recall.returned)],
          ['Motivo', recall.reason],
        ]}
      />
      <Panel title="Farmacias">
        <Rows
          label="Farmacias avisadas"
          columns={COLUMNS}
          rows={recall.recipients}
          rowKey={({ kunnr }) => kunnr}
          empty={nobody}
        />
      </Panel>
    </Page>
  );
}
