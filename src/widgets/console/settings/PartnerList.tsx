import type { ReactElement } from 'react';
import { createPartnerSecret } from '../../../core/contract/operator/impersonation';
import {
  addPartner,
  listPartners,
  removePartner,
  type ListedPartner,
} from '../../../core/contract/operator/partners';
import { PERMISSIONS } from '../../../core/rules/roles';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { row, small } from '../../ui/base.css';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { boxesOf, counted, REASON, tickedOf } from '../kit/fields';
import { breakable } from '../kit/kit.css';
import { Listing } from '../kit/Listing';
import { Toolbar } from '../kit/Page';
import { Secret } from '../kit/Secret';
import { actionsColumn } from '../kit/staffColumns';
import { PartnerLinking } from './PartnerLinking';
import { PartnerLook } from './PartnerLook';

const GROUPS = {
  buying: 'Comprar',
  history: 'Historial',
  returns: 'Devoluciones',
  management: 'Gestión',
  payments: 'Pagos',
};

const COLUMNS: Column<ListedPartner>[] = [
  {
    header: 'Socio',
    kind: 'title',
    cell: ({ name, key, origins }) => (
      <>
        {name} <span className={small}>{key}</span>
        <p className={`${small} ${breakable}`}>{origins.join(', ')}</p>
      </>
    ),
  },
  {
    header: 'Permisos',
    cell: ({ permissions }) =>
      permissions.length === PERMISSIONS.length
        ? 'todos'
        : [...new Set(permissions.map((held) => held.split(':')[0]?.toLowerCase()))].join(', '),
  },
  {
    header: 'Ventana de ingreso',
    kind: 'detail',
    cell: (partner) => (
      <div className={row}>
        {partner.accent}
        <PartnerLook partner={partner} />
      </div>
    ),
  },
  {
    header: 'Vínculos',
    kind: 'detail',
    cell: (partner) => (
      <div className={row}>
        {partner.hasLinkSecret && counted(partner.linkCount, 'vínculo')}
        <PartnerLinking partner={partner} />
      </div>
    ),
  },
  actionsColumn((partner) => <PartnerActions partner={partner} />),
];

export function PartnerList(): ReactElement {
  return (
    <>
      <Toolbar lead="Los sitios que pueden mostrar los widgets, y lo que se puede hacer desde cada uno.">
        <Action
          label="Agregar un socio"
          fields={[
            { name: 'name', label: 'Nombre', isShort: true, maxLength: 80 },
            {
              name: 'key',
              label: 'Clave',
              isShort: true,
              maxLength: 40,
              hint: 'Va en su data-partner.',
            },
            {
              name: 'origins',
              label: 'Sitios',
              hint: 'Como https://tienda.example.com, separados por espacios.',
            },
            ...boxesOf(GROUPS),
          ]}
          send={(typed) =>
            callAsStaff(addPartner, {
              name: typed.name,
              key: typed.key,
              origins: typed.origins.split(/[\s,]+/).filter(Boolean),
              allow: tickedOf(GROUPS, typed),
            })
          }
          done={() => 'Agregamos el socio.'}
        />
      </Toolbar>
      <Listing
        isWhole
        label="Socios"
        source={listPartners}
        input={{}}
        columns={COLUMNS}
        rowKey={({ key }) => key}
        empty="No hay socios."
      />
    </>
  );
}

function PartnerActions({ partner: { key, name } }: { partner: ListedPartner }): ReactElement {
  const shared = { about: name, variant: 'quiet', isDestructive: true, fields: [REASON] } as const;
  return (
    <>
      <Action
        {...shared}
        label="Secreto de intranet"
        confirm="Crear el secreto"
        send={({ reason }) => callAsStaff(createPartnerSecret, { partner: key, reason })}
        done={({ secret }) => (
          <Secret label="Secreto" value={secret}>
            Guardalo ahora: no se muestra de nuevo.
          </Secret>
        )}
      >
        <p>
          Con él, el servidor de {name} puede ver la cuenta de <strong>cualquier cliente</strong>.
          Es para la intranet de la droguería, y reemplaza al anterior.
        </p>
      </Action>
      <Action
        {...shared}
        label="Quitar"
        send={({ reason }) => callAsStaff(removePartner, { key, reason })}
        done={() => 'Quitamos el socio.'}
      >
        <p>
          Los widgets dejan de funcionar en los sitios de {name}, y se terminan sus sesiones y sus
          vínculos.
        </p>
      </Action>
    </>
  );
}
