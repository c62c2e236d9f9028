import type { ReactElement } from 'react';
import { Field } from '../../ui/Field';
import { signInText } from '../../ui/signIn/messages';

/** Tells the user, and their password manager, whose password this is. */
export function UsernameField({ username }: { username: string }): ReactElement {
  return (
    <Field
      label={signInText.username}
      name="username"
      autoComplete="username"
      readOnly
      value={username}
      onChange={() => undefined}
    />
  );
}
