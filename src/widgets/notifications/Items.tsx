import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Notification } from '../../core/contract/notifications';
import { divided } from '../ui/lists.css';
import { item, list } from './notifications.css';
import { Summary } from './Summary';

/** The portal's link. Without one, a widget opens notifications in a dialog. */
export type PortalLink = ComponentType<{
  to: string;
  className?: string;
  onClick?(): void;
  children: ReactNode;
}>;

export interface OpeningProps {
  Link?: PortalLink;
  onOpen?(id: string): void;
}

export function Items({
  items,
  Link,
  onOpen,
}: OpeningProps & { items: readonly Notification[] }): ReactElement {
  return (
    <ul className={list}>
      {items.map((notification) => {
        const { id } = notification;
        const shared = {
          className: item,
          onClick: () => onOpen?.(id),
          children: <Summary notification={notification} />,
        };
        return (
          <li key={id} part="notification" className={divided}>
            {Link ? (
              <Link to={`/notifications/${id}`} {...shared} />
            ) : (
              <button type="button" {...shared} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
