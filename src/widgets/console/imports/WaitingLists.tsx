import type { ReactElement, ReactNode } from 'react';
import {
  cancelWaitingList,
  listWaitingLists,
  reviewWaitingList,
  type WaitingList,
} from '../../../core/contract/operator/imports';
import { formatDate } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { small } from '../../ui/base.css';
import { nameActor } from '../audit/auditNames';
import { Action } from '../kit/Action';
import { listItem, plainList } from '../kit/kit.css';
import { Panel } from '../kit/Page';
import { useRead } from '../kit/useRead';

export function WaitingLists(): ReactNode {
  const { data, error } = useRead(listWaitingLists, {});
  if (!data?.totalRows) return error && <Alert severity="error">{error.message}</Alert>;
  return (
    <Panel title="Listas programadas">
      <ul className={plainList}>
        {data.rowList.map((list) => (
          <ListItem key={list.id} list={list} />
        ))}
      </ul>
    </Panel>
  );
}

function ListItem({ list }: { list: WaitingList }): ReactElement {
  const { id, summary, outcome, needsReview } = list;
  const name = `Lista ${id}, del ${formatDate(list.day)}`;
  const rejected = outcome?.rejected.map(({ row, reason }) => (
    <p key={row}>
      Fila {row}: {reason}
    </p>
  ));
  return (
    <li className={listItem}>
      <div>
        <strong>{name}</strong>
        <p className={small}>
          {nameActor(list.loadedBy)} · {list.reason}
        </p>
        {needsReview ? <Alert severity="error">{summary}</Alert> : <p>{summary}</p>}
        {!!rejected?.length && (
          <details className={small}>
            <summary>Filas rechazadas</summary>
            {rejected}
          </details>
        )}
      </div>
      {(needsReview || list.status === 'waiting') && (
        <Action
          label={needsReview ? 'Marcar como vista' : 'Cancelar la lista'}
          about={name}
          send={() => callAsStaff(needsReview ? reviewWaitingList : cancelWaitingList, { id })}
          done={(changed) => changed.summary}
        >
          <p>{name}.</p>
        </Action>
      )}
    </li>
  );
}
