import { useStore } from '@nanostores/react';
import { X } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import { $toasts, dismissToast } from '../../core/stores/toasts';
import { Alert } from './Alert';
import { Button } from './Button';
import { uiText } from './messages';
import { toast as toastStyle, toasts as toastsStyle } from './Toasts.css';

export function Toasts(): ReactElement {
  const toasts = useStore($toasts);
  const layer = useRef<HTMLDivElement>(null);
  // Showing it anew lifts it over any dialog that opened since.
  useEffect(() => {
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [toasts]);
  return (
    <div ref={layer} popover="manual" className={toastsStyle} aria-live="polite">
      {toasts.map((toast) => (
        <div key={toast.key} part="toast" className={toastStyle}>
          <Alert
            severity={toast.severity}
            action={
              <Button
                variant="quiet"
                icon={X}
                label={uiText.close}
                onClick={() => dismissToast(toast)}
              />
            }
          >
            {toast.message}
          </Alert>
        </div>
      ))}
    </div>
  );
}
