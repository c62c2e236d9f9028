import type { IconNode } from 'lucide';
import type { ComponentProps, ReactElement } from 'react';
import { spinner } from './base.css';
import { iconOnly, variants } from './Button.css';
import { Icon } from './Icon';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof variants;
  icon?: IconNode;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { variant = 'secondary', icon, label, busy, children, className = '', ...rest } = props;
  return (
    <button
      type="button"
      part={`button ${variant}-button`}
      aria-label={label}
      title={label}
      {...rest}
      disabled={busy || rest.disabled}
      className={`${variants[variant]} ${children ? '' : iconOnly} ${className}`}
    >
      {busy ? <span className={spinner} /> : icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
