import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { BellOff, CheckCheck } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { $session } from '../../core/auth/session';
import { getNotifications } from '../../core/contract/notifications';
import { whenChanged } from '../../core/realtime/revisions';
import { totalPages } from '../../core/rules/paging';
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
import { Items, type Opening } from './Items';
import { notificationText as text } from './messages';

/** Every notification, a page at a time. */
export function Inbox(opening: Opening): ReactElement {
  useSignals();
  const size = useStore($pageSizes).list;
  const mayChange = !useStore($session)?.impersonating;
  const asked = useSignal({ page: 1, onlyUnread: false });
  const { page, onlyUnread } = asked.value;
  const inbox = useCall(getNotifications, { page: page - 1, size, onlyUnread });
  const lastPage = inbox.data ? totalPages(inbox.data.totalRows, size) : page;
  useEffect(() => whenChanged('notifications', inbox.reload), [inbox.reload]);
  useEffect(() => {
    if (page > lastPage) asked.value = { page: lastPage, onlyUnread };
  });
  return (
    <>
      <div className={`${padded} ${spread}`}>
        <Checkbox
          checked={onlyUnread}
          onChange={(checked) => (asked.value = { page: 1, onlyUnread: checked })}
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
              <Pager
                page={page}
                pageSize={size}
                totalRows={totalRows}
                onPage={(next) => (asked.value = { page: next, onlyUnread })}
              />
            </>
          )
        }
      </Loaded>
    </>
  );
}
