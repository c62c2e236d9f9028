import type { IconNode } from 'lucide';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { spinner } from './base.css';
import { iconOnly, variants } from './Button.css';
import { Icon } from './Icon';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof variants;
  icon?: IconNode;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Shows a spinner and takes no clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

let lastPressed: EventTarget | undefined;

export function Button(props: ButtonProps): ReactElement {
  const { variant = 'secondary', icon, label, busy, children, className = '', ...rest } = props;

  function press(event: MouseEvent<HTMLButtonElement>): void {
    // A double click's second half must not press whatever its first half put under the pointer.
    const isStray = event.detail > 1 && event.currentTarget !== lastPressed;
    if (busy || isStray) return event.preventDefault();
    lastPressed = event.currentTarget;
    rest.onClick?.(event);
  }

  return (
    <button
      type="button"
      part={`button ${variant}-button`}
      aria-label={label}
      title={label}
      {...rest}
      aria-disabled={busy || undefined}
      onClick={press}
      className={`${variants[variant]} ${children ? '' : iconOnly} ${className}`}
    >
      {busy ? <span className={spinner} /> : icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
