import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { reportError } from '../../core/stores/toasts';
import { Button } from './Button';
import { Dialog, type DialogProps } from './Dialog';
import { uiText } from './messages';

interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  confirmText: string;
  busyText?: string;
  isDestructive?: boolean;
  disabled?: boolean;
  /** Runs once, however many clicks. The dialog then closes, and a failure shows as a toast. */
  onConfirm(): Promise<unknown>;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  useSignals();
  const { confirmText, busyText = uiText.processing, isDestructive, onClose } = props;
  const busy = useSignal(false);

  async function confirm(): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    await props.onConfirm().catch(reportError);
    onClose();
  }

  const actions = (
    <>
      <Button disabled={busy.value} onClick={onClose}>
        {uiText.cancel}
      </Button>
      <Button
        variant={isDestructive ? 'danger' : 'primary'}
        busy={busy.value}
        disabled={props.disabled}
        onClick={confirm}
      >
        {busy.value ? busyText : confirmText}
      </Button>
    </>
  );
  // Focus starts on the dialog, not on a button: a held or scanned Enter must confirm nothing.
  return (
    <Dialog title={props.title} onClose={onClose} locked={busy.value} actions={actions}>
      {props.children}
    </Dialog>
  );
}
