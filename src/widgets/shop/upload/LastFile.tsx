import type { ReactNode } from 'react';
import type { Draft } from '../../../core/contract/orderFiles';
import { fill } from '../../../core/messages';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { uploadText as text } from './messages';

interface LastFileProps {
  draft?: Pick<Draft, 'fileName'> | null;
  orderNumber?: string | null;
  disabled: boolean;
  onOpen(): void;
}

/** The draft that an upload would replace, or else the order that the last file became. */
export function LastFile({ draft, orderNumber, disabled, onOpen }: LastFileProps): ReactNode {
  const action = (
    <Button disabled={disabled} onClick={onOpen}>
      {draft ? text.review : text.seeResponse}
    </Button>
  );
  if (draft)
    return <Alert action={action}>{fill(text.pending, { fileName: draft.fileName })}</Alert>;
  return orderNumber && <Alert action={action}>{fill(text.lastOrder, { orderNumber })}</Alert>;
}
