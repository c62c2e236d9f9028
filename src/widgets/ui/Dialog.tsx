import { X } from 'lucide';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { stack } from './base.css';
import { Button } from './Button';
import { body, dialog, footer, heading, wide } from './Dialog.css';
import { uiText } from './messages';

export interface DialogProps {
  title: string;
  onClose(): void;
  /** While work is under way, the dialog cannot be dismissed. */
  locked?: boolean;
  isWide?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. Focus starts on `data-autofocus`, or its first field. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, locked, isWide, actions, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    const find = (selector: string): HTMLElement | null => modal && modal.querySelector(selector);
    (find('[data-autofocus]') ?? find('input,select') ?? modal)?.focus();
    // Closing, rather than just removing it, gives the focus back to where it was.
    return () => modal?.close();
  }, []);
  return (
    <dialog
      ref={element}
      part="dialog"
      className={`${dialog} ${isWide ? wide : ''}`}
      aria-label={title}
      tabIndex={-1}
      onCancel={(event) => {
        // A file picker's own cancel bubbles up to here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        if (!locked) onClose();
      }}
    >
      <div className={heading}>
        <h2>{title}</h2>
        <Button variant="quiet" icon={X} label={uiText.close} disabled={locked} onClick={onClose} />
      </div>
      <div className={`${body} ${stack}`}>{children}</div>
      {actions && <div className={footer}>{actions}</div>}
    </dialog>
  );
}
