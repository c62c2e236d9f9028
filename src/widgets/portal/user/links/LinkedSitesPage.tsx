import { Link2 } from 'lucide';
import type { ReactElement } from 'react';
import { call } from '../../../../core/api/call';
import {
  endPartnerLink,
  listPartnerLinks,
  type ListedLink,
} from '../../../../core/contract/partnerLinks';
import { fill } from '../../../../core/messages';
import { formatDate } from '../../../../core/rules/format';
import { formatMoment } from '../../../../core/rules/formatMoment';
import { Badge } from '../../../ui/Badge';
import { panel } from '../../../ui/base.css';
import { edgeToEdge } from '../../../ui/lists.css';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/states';
import { Table, type Column } from '../../../ui/Table';
import { useCall } from '../../../ui/useCall';
import { areaText } from '../../messages';
import { Page } from '../../shell/Page';
import { OnOwnSite } from '../../signIn/OnOwnSite';
import { userText } from '../messages';
import { RevokeButton } from '../RevokeButton';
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
  { header: text.lastUse, cell: ({ lastUsedAt: at }) => formatMoment(at) },
  { header: text.actions, kind: 'action', cell: endButton },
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

function endButton(link: ListedLink): ReactElement {
  const named = { site: link.partnerName, user: link.userName, account: link.account };
  return (
    <RevokeButton
      caption={text.end}
      title={fill(text.endNamed, named)}
      doneText={fill(text.ended, named)}
      send={() => call(endPartnerLink, { id: link.id })}
    >
      <p style={BREAKABLE}>{fill(text.endNote, named)}</p>
    </RevokeButton>
  );
}
