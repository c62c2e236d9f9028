import { useStore } from '@nanostores/react';
import { BellOff, CheckCheck } from 'lucide';
import { type ReactElement } from 'react';
import { $session } from '../../core/auth/session';
import { getNotifications } from '../../core/contract/notifications';
import { markAllRead } from '../../core/stores/notifications';
import { $pageSizes } from '../../core/stores/pageSizes';
import { reportError } from '../../core/stores/toasts';
import { padded, spread } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Loaded } from '../ui/Loaded';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';
import { useCall } from '../ui/useCall';
import { useLastPage, usePage } from '../ui/usePage';
import { useViewState } from '../ui/useViewState';
import { Items, type OpeningProps } from './Items';
import { notificationText as text } from './messages';

/** Every notification, a page at a time. */
export function Inbox(opening: OpeningProps): ReactElement {
  const size = useStore($pageSizes).list;
  const mayChange = !useStore($session)?.impersonating;
  const [view, change] = useViewState();
  const onlyUnread = !!view.unread;
  const paging = usePage(view.unread);
  const inbox = useCall(getNotifications, { page: paging.page - 1, size, onlyUnread });
  useLastPage(paging, inbox, size);

  return (
    <>
      <div className={`${padded} ${spread}`}>
        <Checkbox
          checked={onlyUnread}
          onChange={(checked) => change({ unread: checked ? 'si' : '' })}
        >
          {text.onlyUnread}
        </Checkbox>
        {mayChange && (
          <Button
            icon={CheckCheck}
            disabled={!inbox.data?.totalUnread}
            onClick={() => markAllRead().catch(reportError)}
          >
            {text.readAll}
          </Button>
        )}
      </div>
      <Loaded from={inbox}>
        {({ result, totalRows }) =>
          totalRows === 0 ? (
            <Empty icon={BellOff}>{onlyUnread ? text.noneNew : text.none}</Empty>
          ) : (
            <>
              <Items items={result} {...opening} />
              <Pager {...paging} pageSize={size} totalRows={totalRows} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
