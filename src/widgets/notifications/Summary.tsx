import { Clock, MessageCircle, MessageSquare, User, UserPlus, type IconNode } from 'lucide';
import type { ReactElement } from 'react';
import type { Notification } from '../../core/contract/notifications';
import { formatLongDate, formatTime } from '../../core/rules/format';
import { thumbnailUrl } from '../../core/rules/thumbnail';
import { small, visuallyHidden } from '../ui/base.css';
import { Icon } from '../ui/Icon';
import { notificationText as text } from './messages';
import { dot, picture, words } from './notifications.css';

const ICONS = new Map<string | null, IconNode>(
  Object.entries({ Clock, User, MessageCircle, UserPlus }),
);

export function whenAndWhere({ startDate, branchName }: Notification): string {
  const when = `${formatLongDate(startDate)}, ${formatTime(startDate)}`;
  return branchName ? `${when} · ${branchName}` : when;
}

/** A notification's line in a list. */
export function Summary({ notification }: { notification: Notification }): ReactElement {
  const { subject, read, thumbnail, typeIcon } = notification;
  const source = thumbnailUrl(thumbnail ?? '');
  return (
    <>
      {source ? (
        <img className={picture} src={source} alt="" />
      ) : (
        <span className={picture}>
          <Icon shape={ICONS.get(typeIcon) ?? MessageSquare} size={18} />
        </span>
      )}
      <span className={words}>
        {read ? subject : <strong>{subject}</strong>}
        <span className={small}>{whenAndWhere(notification)}</span>
        {!read && <span className={visuallyHidden}>{text.unread}</span>}
      </span>
      {!read && <span className={dot} />}
    </>
  );
}
