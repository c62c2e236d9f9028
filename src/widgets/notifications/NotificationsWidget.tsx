import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement } from 'react';
import { $kunnr } from '../../core/auth/session';
import { AccountLine } from '../ui/AccountLine';
import { panel } from '../ui/base.css';
import { lazyView } from '../ui/lazyView';
import { SignedIn } from '../ui/SignedIn';
import { Loading } from '../ui/states';
import { NotificationsDropdown } from './NotificationsDropdown';

export interface NotificationsProps {
  mode?: 'dropdown' | 'page';
}

const Inbox = lazyView(async () => (await import('./Inbox')).Inbox, <Loading />);
const InboxDialog = lazyView(async () => (await import('./InboxDialog')).InboxDialog);
const NotificationDialog = lazyView(
  async () => (await import('./NotificationDialog')).NotificationDialog,
);

export function NotificationsWidget({ mode }: NotificationsProps): ReactElement {
  useSignals();
  const opened = useSignal<string | undefined>(undefined);
  const showsAll = useSignal(false);
  const open = (id?: string): void => void (opened.value = id);
  useEffect(() => $kunnr.listen(() => (opened.value = undefined)), [opened]);
  return (
    <>
      {mode === 'page' ? (
        <div part="panel" className={panel}>
          <SignedIn>
            <Inbox onOpen={open} />
          </SignedIn>
          <AccountLine />
        </div>
      ) : (
        <NotificationsDropdown onOpen={open} onShowAll={() => (showsAll.value = true)} />
      )}
      {showsAll.value && <InboxDialog onOpen={open} onClose={() => (showsAll.value = false)} />}
      {opened.value && <NotificationDialog id={opened.value} onClose={() => open()} />}
    </>
  );
}
