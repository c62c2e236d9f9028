import { useStore } from '@nanostores/react';
import { UserPlus } from 'lucide';
import type { ReactElement } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { listUsers, type PortalUser } from '../../../core/contract/users';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Badge } from '../../ui/Badge';
import { panel, small } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { edgeToEdge } from '../../ui/lists.css';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { userText as text } from './messages';
import { UserActions } from './UserActions';

const COLUMNS: Column<PortalUser>[] = [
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
    cell: (user) => user.isManageable && <UserActions user={user} />,
  },
];

export function UsersPage(): ReactElement {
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
          columns={COLUMNS}
          rowKey={({ id }) => id}
          empty={text.noUsers}
        />
      </div>
    </Page>
  );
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
