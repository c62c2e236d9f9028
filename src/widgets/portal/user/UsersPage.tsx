import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { UserPlus } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { listUsers, type PortalUser } from '../../../core/contract/users';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Badge } from '../../ui/Badge';
import { panel, small } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { Icon } from '../../ui/Icon';
import { edgeToEdge } from '../../ui/lists.css';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { areaText } from '../messages';
import { Link } from '../navigation/Link';
import { Page } from '../shell/Page';
import { userText as text } from './messages';
import { UserActions } from './UserActions';

export function UsersPage(): ReactElement {
  useSignals();
  const revision = useSignal(0);
  const columns = useMemo(() => userColumns(() => revision.value++), [revision]);
  const invite = mayDo('usuarios:Generar') && (
    <Link to="/user/invite" className={variants.primary}>
      <Icon shape={UserPlus} />
      {text.invite}
    </Link>
  );
  return (
    <Page
      title={text.users}
      lead={text.usersLead}
      back={{ to: '/user', label: areaText.profile }}
      actions={invite}
    >
      <div className={`${panel} ${edgeToEdge}`}>
        <PagedTable
          label={text.users}
          source={listUsers}
          input={{ kunnr: $session.get()?.kunnr }}
          pageSize={useStore($pageSizes).own}
          columns={columns}
          rowKey={({ id }) => id}
          revision={revision.value}
          empty={text.noUsers}
        />
      </div>
    </Page>
  );
}

function userColumns(onChanged: () => void): Column<PortalUser>[] {
  return [
    { header: text.username, kind: 'title', cell: nameOf },
    { header: text.roleId, cell: ({ roleId }) => roleId },
    { header: text.kunnrId, cell: ({ pharmacyName }) => pharmacyName },
    {
      header: text.status,
      cell: ({ isPending }) => (
        <Badge tone={isPending ? 'warning' : 'success'}>
          {isPending ? text.pending : text.active}
        </Badge>
      ),
    },
    {
      header: text.actions,
      kind: 'action',
      cell: (user) => user.isManageable && <UserActions user={user} onChanged={onChanged} />,
    },
  ];
}

function nameOf({ id, firstname, lastname, userName }: PortalUser): ReactElement {
  return (
    <>
      <strong>
        {firstname} {lastname}
      </strong>{' '}
      {id === $session.get()?.userId && <Badge>{text.you}</Badge>}
      <p className={small}>{userName}</p>
    </>
  );
}
