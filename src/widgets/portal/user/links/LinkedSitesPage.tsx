import { Link2 } from 'lucide';
import { useState, type ReactElement } from 'react';
import { call } from '../../../../core/api/call';
import {
  endPartnerLink,
  listPartnerLinks,
  type ListedLink,
} from '../../../../core/contract/partnerLinks';
import { fill } from '../../../../core/messages';
import { markChanged } from '../../../../core/realtime/revisions';
import { formatDate, formatTime } from '../../../../core/rules/format';
import { showToast } from '../../../../core/stores/toasts';
import { Badge } from '../../../ui/Badge';
import { panel } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { edgeToEdge } from '../../../ui/lists.css';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/states';
import { Table, type Column } from '../../../ui/Table';
import { useCall } from '../../../ui/useCall';
import { areaText } from '../../messages';
import { Page } from '../../shell/Page';
import { OnOwnSite } from '../../signIn/OnOwnSite';
import { userText } from '../messages';
import { linksText as text } from './messages';

/** A partner's id or email can be long, and has no spaces. */
const BREAKABLE = { overflowWrap: 'anywhere' } as const;

const COLUMNS: Column<ListedLink>[] = [
  { header: text.site, kind: 'title', cell: ({ partnerName }) => <strong>{partnerName}</strong> },
  {
    header: text.account,
    kind: 'detail',
    cell: ({ account }) => <span style={BREAKABLE}>{account}</span>,
  },
  {
    header: text.user,
    cell: ({ userName, isOwn }) => (
      <>
        {userName} {isOwn && <Badge tone="accent">{userText.you}</Badge>}
      </>
    ),
  },
  { header: text.created, cell: ({ createdAt }) => formatDate(createdAt) },
  { header: text.lastUse, cell: ({ lastUsedAt: at }) => `${formatDate(at)} ${formatTime(at)}` },
  { header: text.actions, kind: 'action', cell: (link) => <EndLink link={link} /> },
];

export function LinkedSitesPage(): ReactElement {
  const back = { to: '/user', label: areaText.profile };
  return (
    <Page title={userText.links} lead={userText.linksLead} back={back}>
      <OnOwnSite>
        <Links />
      </OnOwnSite>
    </Page>
  );
}

function Links(): ReactElement {
  return (
    <div className={`${panel} ${edgeToEdge}`}>
      <Loaded from={useCall(listPartnerLinks, {})}>
        {({ rowList }) =>
          rowList.length > 0 ? (
            <Table
              label={userText.links}
              columns={COLUMNS}
              rows={rowList}
              rowKey={({ id }) => id}
            />
          ) : (
            <Empty icon={Link2}>{text.none}</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function EndLink({ link }: { link: ListedLink }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const named = { site: link.partnerName, user: link.userName, account: link.account };
  const title = fill(text.endNamed, named);
  async function end(): Promise<void> {
    await call(endPartnerLink, { id: link.id }).finally(() => markChanged('users'));
    showToast(fill(text.ended, named), 'success');
  }
  return (
    <>
      <Button variant="quiet" aria-label={title} onClick={() => setAsking(true)}>
        {text.end}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={title}
          confirmText={text.end}
          isDestructive
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          <p style={BREAKABLE}>{fill(text.endNote, named)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
