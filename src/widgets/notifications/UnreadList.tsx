import { useStore } from '@nanostores/react';
import { BellOff } from 'lucide';
import type { ReactElement } from 'react';
import { $unread } from '../../core/stores/notifications';
import { padded } from '../ui/base.css';
import { Button } from '../ui/Button';
import { variants } from '../ui/Button.css';
import { divided } from '../ui/lists.css';
import { Loaded } from '../ui/Loaded';
import { SignedIn } from '../ui/SignedIn';
import { Empty } from '../ui/states';
import { Items, type OpeningProps } from './Items';
import { notificationText as text } from './messages';

export type UnreadListProps = OpeningProps & { onShowAll?(): void };

/** What the bell's dropdown holds. */
export function UnreadList({
  Link,
  onOpen,
  onShowAll,
  close,
}: UnreadListProps & { close(): void }): ReactElement {
  const unread = useStore($unread);
  return (
    <SignedIn>
      <h2 className={padded}>{text.title}</h2>
      <Loaded from={{ ...unread, reload: $unread.reload }}>
        {({ result }) =>
          result.length === 0 ? (
            <Empty icon={BellOff}>{text.noneNew}</Empty>
          ) : (
            <Items
              items={result}
              Link={Link}
              onOpen={(id) => {
                close();
                onOpen?.(id);
              }}
            />
          )
        }
      </Loaded>
      <div className={`${padded} ${divided}`}>
        {Link ? (
          <Link to="/notifications" className={variants.secondary} onClick={close}>
            {text.seeAll}
          </Link>
        ) : (
          <Button
            onClick={() => {
              close();
              onShowAll?.();
            }}
          >
            {text.seeAll}
          </Button>
        )}
      </div>
    </SignedIn>
  );
}
