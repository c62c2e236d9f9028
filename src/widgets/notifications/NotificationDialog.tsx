import type { ReactElement } from 'react';
import { Dialog } from '../ui/Dialog';
import { SignedIn } from '../ui/SignedIn';
import { notificationText as text } from './messages';
import { NotificationDetail } from './NotificationDetail';

export function NotificationDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  return (
    <Dialog title={text.one} onClose={onClose}>
      <SignedIn>
        <NotificationDetail id={id} />
      </SignedIn>
    </Dialog>
  );
}
