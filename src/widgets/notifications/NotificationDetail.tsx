import { useEffect, type ReactElement } from 'react';
import { getNotification } from '../../core/contract/notifications';
import { markChanged } from '../../core/realtime/revisions';
import { thumbnailUrl } from '../../core/rules/thumbnail';
import { small, stack } from '../ui/base.css';
import { Loaded } from '../ui/Loaded';
import { useCall } from '../ui/useCall';
import type { PortalLink } from './Items';
import { notificationText as text } from './messages';
import { image, message } from './notifications.css';
import { whenAndWhere } from './Summary';

/** Fetching it is what marks it as read. */
export function NotificationDetail({ id, Link }: { id: string; Link?: PortalLink }): ReactElement {
  const opened = useCall(getNotification, { id });
  const openedId = opened.data?.id;
  useEffect(() => {
    if (openedId) markChanged('notifications');
  }, [openedId]);
  return (
    <Loaded from={opened}>
      {(notification) => {
        const { subject, body, thumbnail, link } = notification;
        const source = thumbnailUrl(thumbnail ?? '');
        return (
          <article className={stack}>
            <div>
              <h2 className={message}>{subject}</h2>
              <p className={small}>{whenAndWhere(notification)}</p>
            </div>
            {source && <img className={image} src={source} alt="" />}
            {body && <p className={message}>{body}</p>}
            {Link && link && (
              <p>
                <Link to={link}>{text.follow}</Link>
              </p>
            )}
          </article>
        );
      }}
    </Loaded>
  );
}
