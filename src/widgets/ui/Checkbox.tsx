import type { ReactElement, ReactNode } from 'react';
import { checkbox } from './Checkbox.css';

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...state }: CheckboxProps): ReactElement {
  return (
    <label className={checkbox}>
      <input
        type="checkbox"
        {...state}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
