import { CircleAlert, CircleCheck, Info } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { Severity } from '../../core/stores/toasts';
import { alert, message } from './Alert.css';
import { tones } from './base.css';
import { Icon } from './Icon';

const ICONS = { info: Info, success: CircleCheck, warning: CircleAlert, error: CircleAlert };

interface AlertProps {
  severity?: Severity;
  action?: ReactNode;
  children: ReactNode;
}

export function Alert({ severity = 'info', action, children }: AlertProps): ReactElement {
  return (
    <div
      part="alert"
      role={severity === 'error' ? 'alert' : 'status'}
      className={`${alert} ${tones[severity]}`}
    >
      <Icon shape={ICONS[severity]} />
      <div className={message}>{children}</div>
      {action}
    </div>
  );
}
