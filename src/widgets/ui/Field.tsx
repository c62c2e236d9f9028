import { useId, type ComponentProps, type ReactElement, type ReactNode, type Ref } from 'react';
import { small } from './base.css';
import { control } from './control.css';
import { box, caption, fault, field, roomForAction, trailing } from './Field.css';

export interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange' | 'ref'> {
  label: string;
  value: string;
  onChange(value: string): void;
  hint?: string;
  error?: string;
  /** Makes it a choice among these values and their captions. */
  options?: readonly (readonly [value: string, caption: string])[];
  /** A small button inside the box's end. */
  action?: ReactNode;
  inputRef?: Ref<HTMLInputElement>;
}

/** The one form field: a label, a box to type in or choose from, and a hint or an error. */
export function Field(props: FieldProps): ReactElement {
  const {
    label,
    onChange,
    hint,
    error,
    options,
    action,
    inputRef,
    className = '',
    ...rest
  } = props;
  const id = useId();
  const note = error ?? hint;
  const shared = {
    id,
    part: 'field',
    className: `${control} ${action ? roomForAction : ''}`,
    'aria-invalid': !!error,
    'aria-describedby': note && `${id}note`,
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div className={`${field} ${className}`}>
      <label htmlFor={id} className={caption}>
        {label}
      </label>
      <div className={box}>
        {options ? (
          <select {...(rest as ComponentProps<'select'>)} {...shared}>
            {options.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        ) : (
          <input ref={inputRef} {...rest} {...shared} />
        )}
        {action && <span className={trailing}>{action}</span>}
      </div>
      {note && (
        <p id={`${id}note`} role={error ? 'alert' : undefined} className={error ? fault : small}>
          {note}
        </p>
      )}
    </div>
  );
}
