import type { ReactElement } from 'react';
import {
  changeStaff,
  inviteStaff,
  listStaff,
  mailStaffLink,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
  type ListedMember,
} from '../../../core/contract/operator/staff';
import { formatKunnr } from '../../../core/rules/format';
import { SALES, STAFF_ROLES } from '../../../core/rules/staff';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { row, small } from '../../ui/base.css';
import { Loaded } from '../../ui/Loaded';
import { Table, type Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { useMe } from '../kit/me';
import { Toolbar } from '../kit/Page';
import { MailedLinkResult } from '../kit/Secret';
import { actionsColumn } from '../kit/staffColumns';
import { useRead } from '../kit/useRead';
import type { Values } from '../kit/useRecordForm';

const DETAILS = [
  { name: 'name', label: 'Nombre', maxLength: 80 },
  {
    name: 'role',
    label: 'Rol',
    options: [
      ['', 'Elegí un rol'],
      ...Object.keys(STAFF_ROLES).map((role) => [role, role] as const),
    ],
  },
  {
    name: 'customers',
    label: 'Clientes asignados',
    kind: 'long',
    isOptional: true,
    hint: 'Solo para Ventas: sus números, con espacios o comas. Incluye sus sucursales.',
  },
] as const;

const COLUMNS: Column<ListedMember>[] = [
  {
    header: 'Persona',
    kind: 'title',
    cell: ({ name, username }) => (
      <>
        {name} <span className={small}>{username}</span>
      </>
    ),
  },
  {
    header: 'Rol',
    cell: ({ role, customers }) =>
      role === SALES ? `${role}, ${counted(customers.length, 'cliente')}` : role,
  },
  {
    header: 'Acceso',
    cell: ({ pending, hasSecondFactor }) => (
      <span className={row}>
        {pending ? <Badge tone="warning">Invitado</Badge> : <Badge tone="success">Activo</Badge>}
        {hasSecondFactor && <Badge tone="info">Segundo factor</Badge>}
      </span>
    ),
  },
  actionsColumn((member) => <MemberActions member={member} />),
];

function customersOf({ role, customers }: Values<'role' | 'customers'>): string[] {
  return role === SALES ? customers.split(/[\s,;]+/).filter(Boolean) : [];
}

export function StaffList(): ReactElement {
  return (
    <Loaded from={useRead(listStaff, {})}>
      {({ rowList, requiresSecondFactor }) => (
        <>
          <Toolbar
            lead={`El segundo factor es ${requiresSecondFactor ? 'obligatorio' : 'opcional'}.`}
          >
            <Action
              key={String(requiresSecondFactor)}
              label={requiresSecondFactor ? 'Dejar de exigirlo' : 'Exigir el segundo factor'}
              send={() =>
                callAsStaff(setStaffPolicy, { requiresSecondFactor: !requiresSecondFactor })
              }
              done={() => 'Guardamos el cambio.'}
            >
              <p>
                {requiresSecondFactor
                  ? 'Quien ya tiene un segundo factor lo conserva.'
                  : 'Quien no tenga una app de autenticación, vos también, va a tener que configurarla antes de seguir.'}
              </p>
            </Action>
            <Action
              label="Invitar al equipo"
              confirm="Enviar la invitación"
              fields={[{ name: 'email', label: 'Email' }, ...DETAILS]}
              send={(typed) =>
                callAsStaff(inviteStaff, { ...typed, customers: customersOf(typed) })
              }
              done={(mailed) => <MailedLinkResult {...mailed} />}
            />
          </Toolbar>
          <Table
            label="Equipo"
            columns={COLUMNS}
            rows={rowList}
            rowKey={({ username }) => username}
          />
        </>
      )}
    </Loaded>
  );
}

function MemberActions({ member }: { member: ListedMember }): ReactElement {
  const { username, name, role, customers, version } = member;
  const isOther = useMe().username !== username;
  const shared = { about: name, variant: 'quiet' } as const;
  return (
    <>
      <Action
        {...shared}
        label="Editar"
        title={name}
        confirm="Guardar"
        fields={DETAILS}
        stored={{
          version,
          values: { name, role, customers: customers.map(formatKunnr).join(', ') },
        }}
        send={(typed, seen) =>
          callAsStaff(changeStaff, {
            ...typed,
            username,
            customers: customersOf(typed),
            version: seen.version,
          })
        }
        done={() => 'Guardamos el cambio.'}
      />
      <Action
        {...shared}
        label="Enviar un enlace"
        send={() => callAsStaff(mailStaffLink, { username })}
        done={(mailed) => <MailedLinkResult {...mailed} />}
      >
        <p>Con el enlace, {name} elige una contraseña nueva.</p>
      </Action>
      {member.hasSecondFactor && (
        <Action
          {...shared}
          label="Quitar el factor"
          isDestructive
          fields={[REASON]}
          send={({ reason }) => callAsStaff(resetSecondFactor, { username, reason })}
          done={() => 'Quitamos su segundo factor.'}
        >
          <p>Cerramos las sesiones de {name}, que vuelve a ingresar solo con su contraseña.</p>
        </Action>
      )}
      {isOther && (
        <Action
          {...shared}
          label="Dar de baja"
          isDestructive
          fields={[REASON]}
          send={({ reason }) => callAsStaff(removeStaff, { username, reason })}
          done={() => `Dimos de baja a ${name}.`}
        >
          <p>{name} deja de poder ingresar, desde ya. No se puede deshacer.</p>
        </Action>
      )}
    </>
  );
}
