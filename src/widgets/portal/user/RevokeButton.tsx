import { useState, type ReactElement, type ReactNode } from 'react';
import { markChanged } from '../../../core/realtime/revisions';
import { showToast } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

interface RevokeButtonProps {
  caption: string;
  title: string;
  doneText: string;
  send(): Promise<unknown>;
  children: ReactNode;
}

/** Asks, and then ends the access of a key or of a linked site. */
export function RevokeButton(props: RevokeButtonProps): ReactElement {
  const { caption, title, doneText, send, children } = props;
  const [isAsking, setAsking] = useState(false);

  async function revoke(): Promise<void> {
    await send().finally(() => markChanged('users'));
    showToast(doneText, 'success');
  }

  return (
    <>
      <Button variant="quiet" aria-label={title} onClick={() => setAsking(true)}>
        {caption}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={title}
          confirmText={caption}
          isDestructive
          onConfirm={revoke}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
