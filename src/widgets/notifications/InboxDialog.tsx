import type { ReactElement } from 'react';
import { panel } from '../ui/base.css';
import { Dialog } from '../ui/Dialog';
import { SignedIn } from '../ui/SignedIn';
import { Inbox } from './Inbox';
import type { OpeningProps } from './Items';
import { notificationText as text } from './messages';

export function InboxDialog({
  onClose,
  ...opening
}: OpeningProps & { onClose(): void }): ReactElement {
  return (
    <Dialog title={text.title} isWide onClose={onClose}>
      <div className={panel}>
        <SignedIn>
          <Inbox {...opening} />
        </SignedIn>
      </div>
    </Dialog>
  );
}
