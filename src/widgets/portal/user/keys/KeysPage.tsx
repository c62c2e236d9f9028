import { KeyRound, Plus } from 'lucide';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { call } from '../../../../core/api/call';
import {
  listProgramKeys,
  revokeProgramKey,
  type ListedKey,
} from '../../../../core/contract/programKeys';
import { fill } from '../../../../core/messages';
import { markChanged } from '../../../../core/realtime/revisions';
import { formatDate, formatTime } from '../../../../core/rules/format';
import { KEY_SCOPES } from '../../../../core/rules/programKeys';
import { showToast } from '../../../../core/stores/toasts';
import { Alert } from '../../../ui/Alert';
import { Badge } from '../../../ui/Badge';
import { panel, small } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { edgeToEdge } from '../../../ui/lists.css';
import { Loaded } from '../../../ui/Loaded';
import { signInWay } from '../../../../core/auth/signInWay';
import { Empty } from '../../../ui/states';
import { Table, type Column } from '../../../ui/Table';
import { useCall } from '../../../ui/useCall';
import { areaText } from '../../messages';
import { Page } from '../../shell/Page';
import { OnOwnSite } from '../../signIn/OnOwnSite';
import { userText } from '../messages';
import { keysText as text } from './messages';
import { NewKeyDialog } from './NewKeyDialog';

const COLUMNS: Column<ListedKey>[] = [
  { header: text.name, kind: 'title', cell: nameOf },
  {
    header: text.scopes,
    cell: ({ scopes }) =>
      KEY_SCOPES.filter((scope) => scopes.includes(scope))
        .map((scope) => text[scope])
        .join(' · '),
  },
  { header: text.branches, cell: branchesOf },
  {
    header: text.created,
    cell: ({ createdAt, madeBy }) =>
      fill(text.madeBy, { day: formatDate(createdAt), name: madeBy }),
  },
  {
    header: text.lastUse,
    cell: ({ lastUsedAt: at }) => (at ? `${formatDate(at)} ${formatTime(at)}` : text.never),
  },
  { header: text.actions, kind: 'action', cell: (key) => <Revoke listed={key} /> },
];

export function KeysPage(): ReactElement {
  const back = { to: '/user', label: areaText.profile };
  const heading = { title: userText.keys, lead: userText.keysLead, back };
  return signInWay() === 'inline' ? (
    <Keys {...heading} />
  ) : (
    <Page {...heading}>
      <OnOwnSite>{null}</OnOwnSite>
    </Page>
  );
}

function Keys(heading: ComponentProps<typeof Page>): ReactElement {
  const keys = useCall(listProgramKeys, {});
  const [isCreating, setCreating] = useState(false);
  const create = (
    <Button
      variant="primary"
      icon={Plus}
      disabled={keys.data?.areKeysOff}
      onClick={() => setCreating(true)}
    >
      {text.create}
    </Button>
  );
  return (
    <Page {...heading} actions={create}>
      {keys.data?.areKeysOff && <Alert severity="warning">{text.areOff}</Alert>}
      <div className={`${panel} ${edgeToEdge}`}>
        <Loaded from={keys}>
          {({ rowList }) =>
            rowList.length > 0 ? (
              <Table
                label={userText.keys}
                columns={COLUMNS}
                rows={rowList}
                rowKey={({ id }) => id}
              />
            ) : (
              <Empty icon={KeyRound}>{text.none}</Empty>
            )
          }
        </Loaded>
      </div>
      {isCreating && <NewKeyDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function nameOf({ name, isSuspended, madeBy }: ListedKey): ReactElement {
  if (!isSuspended) return <strong>{name}</strong>;
  return (
    <>
      <strong>{name}</strong> <Badge tone="warning">{text.suspended}</Badge>
      <p className={small}>{fill(text.suspendedNote, { name: madeBy })}</p>
    </>
  );
}

function branchesOf({ branches }: ListedKey): ReactElement | string {
  if (!branches) return text.all;
  const names = branches.map(({ name }) => name).join(', ');
  return branches.length > 2 ? (
    <span title={names}>{fill(text.several, { count: branches.length })}</span>
  ) : (
    names
  );
}

function Revoke({ listed: { id, name } }: { listed: ListedKey }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const title = fill(text.revokeNamed, { name });
  async function revoke(): Promise<void> {
    await call(revokeProgramKey, { id }).finally(() => markChanged('users'));
    showToast(fill(text.revoked, { name }), 'success');
  }
  return (
    <>
      <Button variant="quiet" aria-label={title} onClick={() => setAsking(true)}>
        {text.revoke}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={title}
          confirmText={text.revoke}
          isDestructive
          onConfirm={revoke}
          onClose={() => setAsking(false)}
        >
          <p>{text.revokeNote}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
