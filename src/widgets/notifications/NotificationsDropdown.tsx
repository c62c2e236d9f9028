import { useStore } from '@nanostores/react';
import { Bell } from 'lucide';
import type { ReactElement } from 'react';
import { fill } from '../../core/messages';
import { $unread } from '../../core/stores/notifications';
import { Dropdown } from '../ui/Dropdown';
import { lazyView } from '../ui/lazyView';
import { Loading } from '../ui/states';
import { notificationText as text } from './messages';
import type { UnreadListProps } from './UnreadList';

const UnreadList = lazyView(async () => (await import('./UnreadList')).UnreadList, <Loading />);

export function NotificationsDropdown(props: UnreadListProps): ReactElement {
  const count = useStore($unread).data?.totalUnread ?? 0;
  const label = count > 0 ? fill(text.withUnread, { count }) : text.title;
  return (
    <Dropdown icon={Bell} label={label} count={count} width={420}>
      {(close) => <UnreadList {...props} close={close} />}
    </Dropdown>
  );
}
