import { useId, type ReactElement } from 'react';
import { small } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { control } from '../../ui/control.css';
import { Field } from '../../ui/Field';
import { caption, fault, field } from '../../ui/Field.css';
import { PasswordField } from '../../ui/signIn/PasswordField';
import { YES, yesOrNo, type FieldSpec } from './fields';
import { longText, unitsRow, whole } from './kit.css';

interface FormFieldProps {
  spec: FieldSpec;
  value: string;
  error?: string;
  onChange(value: string): void;
}

export function FormField(props: FormFieldProps): ReactElement {
  const { spec, ...state } = props;
  const { name, kind, hint, options, maxLength, isOptional, isShort } = spec;
  const label = isOptional ? `${spec.label} (opcional)` : spec.label;
  const className = isShort ? undefined : whole;
  const shared = { ...state, name, label, hint, maxLength, className, autoComplete: 'off' };
  if (kind === 'long') return <LongField {...props} spec={{ ...spec, label }} />;
  if (kind === 'password') return <PasswordField {...shared} />;
  if (kind === 'units') return <Field {...shared} className={unitsRow} inputMode="numeric" />;
  if (kind !== 'box') return <Field {...shared} options={options} />;
  return (
    <div className={className}>
      <Checkbox checked={state.value === YES} onChange={(isOn) => state.onChange(yesOrNo(isOn))}>
        {spec.label}
      </Checkbox>
    </div>
  );
}

function LongField({ spec, value, error, onChange }: FormFieldProps): ReactElement {
  const id = useId();
  const note = error ?? spec.hint;
  return (
    <div className={`${field} ${whole}`}>
      <label htmlFor={id} className={caption}>
        {spec.label}
      </label>
      <textarea
        id={id}
        name={spec.name}
        rows={5}
        className={`${control} ${longText}`}
        maxLength={spec.maxLength}
        value={value}
        aria-invalid={!!error}
        aria-describedby={note && `${id}note`}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {note && (
        <p id={`${id}note`} role={error ? 'alert' : undefined} className={error ? fault : small}>
          {note}
        </p>
      )}
    </div>
  );
}
