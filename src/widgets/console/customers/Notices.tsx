import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import {
  searchSentNotifications,
  sendNotification,
} from '../../../core/contract/operator/notifications';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { small } from '../../ui/base.css';
import { countColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { breakable } from '../kit/kit.css';
import { Listing } from '../kit/Listing';
import { Toolbar } from '../kit/Page';
import { momentColumn } from '../kit/staffColumns';

type Notice = OutputOf<typeof searchSentNotifications>['rowList'][number];

const COLUMNS: Column<Notice>[] = [
  {
    header: 'Aviso',
    kind: 'title',
    cell: ({ subject, body }) => (
      <>
        {subject}
        <p className={`${small} ${breakable}`}>{body}</p>
      </>
    ),
  },
  momentColumn('Fecha', (notice) => notice.createdAt),
  countColumn('Lo leyeron', (notice) => notice.readers),
];

/** What one customer was told or, with none, what all were. */
export function Notices({
  customer,
}: {
  customer?: { kunnr: string; name: string };
}): ReactElement {
  const kunnr = customer?.kunnr;
  return (
    <>
      <Toolbar>
        <Action
          label="Enviar un aviso"
          confirm="Enviar"
          needs={['customers.notify']}
          fields={[
            { name: 'subject', label: 'Asunto', maxLength: 200 },
            { name: 'body', label: 'Mensaje', kind: 'long', isOptional: true, maxLength: 10_000 },
          ]}
          send={(typed, { key }) =>
            callAsStaff(sendNotification, { ...typed, kunnr, all: !kunnr }, { key })
          }
          done={() => 'Enviamos el aviso.'}
        >
          <p>
            Les llega a los usuarios de <strong>{customer?.name ?? 'todas las farmacias'}</strong>,
            y no se puede retirar.
          </p>
        </Action>
      </Toolbar>
      <Listing
        label="Avisos"
        source={searchSentNotifications}
        input={{ kunnr }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty="No hay avisos."
      />
    </>
  );
}
