import type { ReactElement } from 'react';
import { listCustomerKeys, switchCustomerKeys } from '../../../core/contract/operator/programKeys';
import type { ListedKey } from '../../../core/contract/programKeys';
import { formatMoment } from '../../../core/rules/formatMoment';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { REASON } from '../kit/fields';
import { Rows } from '../kit/Listing';
import { Toolbar } from '../kit/Page';
import { useRead } from '../kit/useRead';

const SCOPES: Partial<Record<string, string>> = {
  quote: 'Cotiza',
  order: 'Pide',
  read: 'Consulta',
};

const COLUMNS: Column<ListedKey>[] = [
  {
    header: 'Clave',
    kind: 'title',
    cell: ({ name, isSuspended }) => (
      <>
        {name} {isSuspended && <Badge tone="warning">Suspendida</Badge>}
      </>
    ),
  },
  { header: 'Permisos', cell: ({ scopes }) => scopes.map((one) => SCOPES[one] ?? one).join(' · ') },
  { header: 'Creada por', cell: ({ madeBy }) => madeBy },
  {
    header: 'Último uso',
    cell: ({ lastUsedAt: at }) => (at ? formatMoment(at) : 'Nunca'),
  },
];

const LEADS = {
  on: 'Con una clave, el programa de gestión de la farmacia cotiza y pide.',
  off: 'Las claves de este cliente están desactivadas.',
  offAtHead: 'Las claves están desactivadas en su casa central.',
};

export function CustomerKeys({ kunnr }: { kunnr: string }): ReactElement {
  return (
    <Loaded from={useRead(listCustomerKeys, { kunnr })}>
      {({ rowList, areKeysOff, isOffAtHead }) => (
        <>
          <Toolbar lead={isOffAtHead ? LEADS.offAtHead : LEADS[areKeysOff ? 'off' : 'on']}>
            {/* The React key closes the dialog if someone else switches them first. */}
            {!isOffAtHead && <Switch key={String(areKeysOff)} kunnr={kunnr} areOff={areKeysOff} />}
          </Toolbar>
          <Rows
            label="Claves de programas"
            rows={rowList}
            columns={COLUMNS}
            rowKey={({ id }) => id}
            empty="Este cliente no tiene claves."
          />
        </>
      )}
    </Loaded>
  );
}

function Switch({ kunnr, areOff }: { kunnr: string; areOff: boolean }): ReactElement {
  return (
    <Action
      label={areOff ? 'Activar las claves' : 'Desactivar las claves'}
      needs={['customers.users']}
      isDestructive={!areOff}
      fields={[REASON]}
      send={({ reason }) => callAsStaff(switchCustomerKeys, { kunnr, areKeysOff: !areOff, reason })}
      done={() =>
        areOff ? 'Sus claves vuelven a funcionar.' : 'Sus claves quedaron desactivadas.'
      }
    >
      <p>
        {areOff
          ? 'Las claves que tenía vuelven a funcionar, y puede crear otras.'
          : 'Sus programas y los de sus sucursales dejan de poder cotizar, pedir y consultar. Sus usuarios y sus pedidos no cambian.'}
      </p>
    </Action>
  );
}
