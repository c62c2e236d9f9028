import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Eye, EyeOff } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../Button';
import { Field, type FieldProps } from '../Field';
import { signInText } from './messages';

export function PasswordField(props: FieldProps): ReactElement {
  useSignals();
  const isShown = useSignal(false);
  const toggle = (
    <Button
      variant="quiet"
      icon={isShown.value ? EyeOff : Eye}
      label={isShown.value ? signInText.hide : signInText.show}
      onClick={() => (isShown.value = !isShown.value)}
    />
  );
  return <Field {...props} type={isShown.value ? 'text' : 'password'} action={toggle} />;
}
