import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import { createKey, listKeys, revokeKey } from '../../../core/contract/operator/keys';
import { SCOPES } from '../../../core/rules/staff';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { boxesOf, REASON, tickedOf } from '../kit/fields';
import { Listing } from '../kit/Listing';
import { Toolbar } from '../kit/Page';
import { Secret } from '../kit/Secret';
import { actionsColumn, momentColumn } from '../kit/staffColumns';

type Key = OutputOf<typeof listKeys>['rowList'][number];
type Scope = (typeof SCOPES)[number];

const SCOPE_NAMES: Record<Scope, string> = {
  orders: 'Pedidos y repartos',
  customers: 'Clientes y usuarios',
  billing: 'Facturas y pagos',
  returns: 'Devoluciones y retiros',
  catalogue: 'Productos y stock',
  content: 'Contenido',
  settings: 'Configuración',
  access: 'Equipo y claves',
  audit: 'Auditoría',
  console: 'Hoy y búsqueda',
  metrics: 'Métricas',
  backup: 'Copia de seguridad',
};

const COLUMNS: Column<Key>[] = [
  { header: 'Clave', kind: 'title', cell: ({ name }) => name },
  {
    header: 'Alcance',
    kind: 'detail',
    cell: ({ scopes }) =>
      scopes.map((scope) => SCOPE_NAMES[scope as Scope] ?? scope).join(', ') || 'Todo',
  },
  momentColumn('Creada', (key) => key.createdAt),
  actionsColumn(({ name }) => (
    <Action
      label="Revocar"
      about={name}
      variant="quiet"
      isDestructive
      fields={[REASON]}
      send={({ reason }) => callAsStaff(revokeKey, { name, reason })}
      done={() => 'Revocamos la clave.'}
    >
      <p>El programa que usa «{name}» deja de funcionar, desde ya. No se puede deshacer.</p>
    </Action>
  )),
];

export function KeyList(): ReactElement {
  return (
    <>
      <Toolbar lead="Con una clave, un programa como el ERP llama a la droguería.">
        <Action
          label="Crear una clave"
          fields={[{ name: 'name', label: 'Nombre', maxLength: 40 }, ...boxesOf(SCOPE_NAMES)]}
          send={(typed) =>
            callAsStaff(createKey, { name: typed.name, scopes: tickedOf(SCOPE_NAMES, typed) })
          }
          done={({ key }) => (
            <Secret label="Clave" value={key}>
              Guardala ahora: no se muestra de nuevo.
            </Secret>
          )}
        >
          <p>
            Marcá solo lo que necesite. «Equipo y claves» y «Copia de seguridad» equivalen a todo.
          </p>
        </Action>
      </Toolbar>
      <Listing
        isWhole
        label="Claves"
        source={listKeys}
        input={{}}
        columns={COLUMNS}
        rowKey={({ name }) => name}
        empty="No hay claves."
      />
    </>
  );
}
