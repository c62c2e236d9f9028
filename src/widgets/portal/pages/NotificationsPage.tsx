import type { ReactElement } from 'react';
import { Inbox } from '../../notifications/Inbox';
import { notificationText } from '../../notifications/messages';
import { NotificationDetail } from '../../notifications/NotificationDetail';
import { padded, panel } from '../../ui/base.css';
import { Link } from '../../ui/Link';
import { usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

export function NotificationsPage(): ReactElement {
  const { id } = usePlace().params;
  if (!id) {
    return (
      <Page title={areaText.notifications}>
        <div className={panel}>
          <Inbox Link={Link} />
        </div>
      </Page>
    );
  }
  return (
    <Page
      title={notificationText.one}
      back={{ to: '/notifications', label: areaText.notifications }}
    >
      <div className={`${panel} ${padded}`}>
        <NotificationDetail key={id} id={id} Link={Link} />
      </div>
    </Page>
  );
}
