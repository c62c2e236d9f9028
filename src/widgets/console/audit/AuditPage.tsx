import type { ReactElement, ReactNode } from 'react';
import { searchAuditTrail, type AuditRow } from '../../../core/contract/operator/operations';
import { formatKunnr } from '../../../core/rules/format';
import { small } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { Field } from '../../ui/Field';
import { FilterBar, TextFilter } from '../../ui/FilterBar';
import type { Column } from '../../ui/Table';
import { useViewState } from '../../ui/useViewState';
import { breakable } from '../kit/kit.css';
import { Listing } from '../kit/Listing';
import { Page, Panel } from '../kit/Page';
import { RecordLink } from '../kit/places';
import { momentColumn } from '../kit/staffColumns';
import { AUDIT_TOPICS, describeFieldChange, nameActor, nameEvent } from './auditNames';

const COLUMNS: Column<AuditRow>[] = [
  { header: 'Qué', kind: 'title', cell: (row) => <EventSummary row={row} /> },
  { header: 'Quién', cell: ({ actor }) => <span className={breakable}>{nameActor(actor)}</span> },
  {
    header: 'Cliente',
    cell: ({ kunnr }) =>
      kunnr ? (
        <RecordLink kind="customer" id={kunnr}>
          {formatKunnr(kunnr)}
        </RecordLink>
      ) : (
        '—'
      ),
  },
  momentColumn('Cuándo', (row) => row.at),
];

export function AuditPage(): ReactElement {
  const [{ type = '', kunnr, actor, all }, change] = useViewState();
  return (
    <Page title="Auditoría">
      <Panel>
        <FilterBar>
          <Field
            label="Tema"
            value={type}
            options={[['', 'Todos'], ...Object.entries(AUDIT_TOPICS)]}
            onChange={(chosen) => change({ type: chosen })}
          />
          <TextFilter
            label="Cliente"
            placeholder="Su número"
            maxLength={10}
            value={kunnr}
            onChange={(text) => change({ kunnr: text })}
          />
          <TextFilter
            label="Persona o clave"
            placeholder="Su usuario, completo"
            value={actor}
            onChange={(text) => change({ actor: text })}
          />
          <Checkbox checked={!!all} onChange={(isOn) => change({ all: isOn ? '1' : '' })}>
            Incluir farmacias y tareas automáticas
          </Checkbox>
        </FilterBar>
        <Listing
          label="Auditoría"
          source={searchAuditTrail}
          input={{ type: type || undefined, kunnr, actor, byOperators: !all }}
          columns={COLUMNS}
          rowKey={({ id }) => id}
          empty="No hay registros para mostrar."
        />
      </Panel>
    </Page>
  );
}

function EventSummary({ row }: { row: AuditRow }): ReactElement {
  return (
    <>
      <strong>{nameEvent(row.type)}</strong> {subjectOf(row)}
      {row.changes.map((change) => (
        <p key={change.field} className={small}>
          {describeFieldChange(change)}
        </p>
      ))}
      {row.reason && <p className={small}>Motivo: {row.reason}</p>}
    </>
  );
}

/** The record that an event is about, as a link if it has a screen. */
function subjectOf({ details }: AuditRow): ReactNode {
  const data = JSON.parse(details) as Partial<Record<string, string | number>>;
  const linked = {
    orderId: 'order',
    deliveryId: 'delivery',
    returnId: 'return',
    recallId: 'recall',
    productId: 'product',
  } as const;
  const [field, kind] = Object.entries(linked).find(([name]) => data[name]) ?? [];
  const name = data.username ?? data.receiptNumber ?? data.number ?? data.name;
  return field && kind ? (
    <RecordLink kind={kind} id={String(data[field])}>
      {name}
    </RecordLink>
  ) : (
    name
  );
}
