import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import type { PastReturn } from '../../core/contract/returns';
import { fill } from '../../core/messages';
import { mayReturn } from '../../core/returns/carts';
import { deleteRequest } from '../../core/returns/history';
import { Button } from '../ui/Button';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { text } from './messages';

interface DeleteButtonProps {
  request: PastReturn;
  onDeleted?(): void;
  /** Without a caption it is only an icon. */
  children?: ReactNode;
}

/** Only a pending request has one. */
export function DeleteButton({ request, onDeleted, children }: DeleteButtonProps): ReactNode {
  useSignals();
  const isAsking = useSignal(false);
  const named = { number: request.orderNumber };
  if (request.status !== 'pending' || !mayReturn()) return null;
  return (
    <>
      <Button
        variant={children ? 'secondary' : 'quiet'}
        icon={Trash2}
        label={fill(text.deleteOf, named)}
        onClick={() => (isAsking.value = true)}
      >
        {children}
      </Button>
      {isAsking.value && (
        <ConfirmDialog
          title={text.deleteTitle}
          confirmText={text.delete}
          isDestructive
          onConfirm={() => deleteRequest(request).then(onDeleted)}
          onClose={() => (isAsking.value = false)}
        >
          <p>{fill(text.deleteQuestion, named)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
