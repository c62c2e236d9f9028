import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import {
  inviteAsOperator,
  listAllUsers,
  mailPasswordLink,
  removeAsOperator,
  unlockUser,
} from '../../../core/contract/operator/users';
import { ROLES } from '../../../core/rules/roles';
import { faultOfField, type UserField } from '../../../core/rules/userFields';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { REASON, type FieldSpec } from '../kit/fields';
import { Listing } from '../kit/Listing';
import { Toolbar } from '../kit/Page';
import { MailedLinkResult } from '../kit/Secret';
import { actionsColumn } from '../kit/staffColumns';

type Row = OutputOf<typeof listAllUsers>['rowList'][number];

const MANAGES = ['customers.users'] as const;

const COLUMNS: Column<Row>[] = [
  {
    header: 'Usuario',
    kind: 'title',
    cell: ({ firstname, lastname, username }) => (
      <>
        {firstname} {lastname} <span className={small}>{username}</span>
      </>
    ),
  },
  { header: 'Rol', cell: (user) => user.role },
  { header: 'Acceso', cell: (user) => <AccessBadge user={user} /> },
  actionsColumn((user) => <UserActions user={user} />),
];

export function CustomerUsers({ kunnr }: { kunnr: string }): ReactElement {
  const checked = (name: UserField): Pick<FieldSpec, 'check'> => ({
    check: (typed) => faultOfField(name, typed),
  });
  return (
    <>
      <Toolbar>
        <Action
          label="Invitar un usuario"
          confirm="Enviar la invitación"
          needs={MANAGES}
          fields={[
            { name: 'email', label: 'Email', ...checked('email') },
            { name: 'firstname', label: 'Nombre', isShort: true, ...checked('firstname') },
            { name: 'lastname', label: 'Apellido', isShort: true, ...checked('lastname') },
            { name: 'role', label: 'Rol', options: Object.keys(ROLES).map((role) => [role, role]) },
          ]}
          send={(typed) => callAsStaff(inviteAsOperator, { ...typed, kunnr })}
          done={(mailed) => <MailedLinkResult {...mailed} />}
        />
      </Toolbar>
      <Listing
        isWhole
        label="Usuarios"
        source={listAllUsers}
        input={{ kunnr }}
        columns={COLUMNS}
        rowKey={({ username }) => username}
        empty="Este cliente todavía no tiene usuarios."
      />
    </>
  );
}

function AccessBadge({ user: { isLocked, pending } }: { user: Row }): ReactElement {
  if (isLocked) return <Badge tone="error">Trabado por intentos</Badge>;
  return pending ? <Badge tone="warning">Invitado</Badge> : <Badge tone="success">Activo</Badge>;
}

function UserActions({ user: { username, isLocked } }: { user: Row }): ReactElement {
  const shared = { needs: MANAGES, about: username, variant: 'quiet' } as const;
  return (
    <>
      {isLocked && (
        <Action
          {...shared}
          label="Destrabar"
          send={() => callAsStaff(unlockUser, { username })}
          done={() => 'Ya puede volver a intentar.'}
        >
          <p>Olvidamos los intentos fallidos de {username}. Su contraseña no cambia.</p>
        </Action>
      )}
      <Action
        {...shared}
        label="Enviar un enlace"
        send={() => callAsStaff(mailPasswordLink, { username })}
        done={(mailed) => <MailedLinkResult {...mailed} />}
      >
        <p>Con el enlace, {username} elige una contraseña nueva.</p>
      </Action>
      <Action
        {...shared}
        label="Dar de baja"
        isDestructive
        fields={[REASON]}
        send={({ reason }) => callAsStaff(removeAsOperator, { username, reason })}
        done={() => 'Dimos de baja al usuario.'}
      >
        <p>{username} deja de poder ingresar. Sus pedidos quedan. No se puede deshacer.</p>
      </Action>
    </>
  );
}
