import { KeyRound, Plus } from 'lucide';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { call } from '../../../../core/api/call';
import {
  listProgramKeys,
  revokeProgramKey,
  type ListedKey,
} from '../../../../core/contract/programKeys';
import { fill } from '../../../../core/messages';
import { formatDate } from '../../../../core/rules/format';
import { formatMoment } from '../../../../core/rules/formatMoment';
import { KEY_SCOPES } from '../../../../core/rules/programKeys';
import { Alert } from '../../../ui/Alert';
import { Badge } from '../../../ui/Badge';
import { panel, small } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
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
import { RevokeButton } from '../RevokeButton';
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
    cell: ({ lastUsedAt: at }) => (at ? formatMoment(at) : text.never),
  },
  { header: text.actions, kind: 'action', cell: revokeButton },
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

function revokeButton({ id, name }: ListedKey): ReactElement {
  return (
    <RevokeButton
      caption={text.revoke}
      title={fill(text.revokeNamed, { name })}
      doneText={fill(text.revoked, { name })}
      send={() => call(revokeProgramKey, { id })}
    >
      <p>{text.revokeNote}</p>
    </RevokeButton>
  );
}
