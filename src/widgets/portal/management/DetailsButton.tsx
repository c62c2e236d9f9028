import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { fill } from '../../../core/messages';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { text } from './messages';

/** Opens its children in a dialog, and so loads them only then. */
export function DetailsButton({
  name,
  children,
}: {
  name: string;
  children: ReactNode;
}): ReactElement {
  useSignals();
  const isOpen = useSignal(false);
  return (
    <>
      <Button aria-label={fill(text.detailsOf, { name })} onClick={() => (isOpen.value = true)}>
        {text.details}
      </Button>
      {isOpen.value && (
        <Dialog title={name} isWide onClose={() => (isOpen.value = false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
