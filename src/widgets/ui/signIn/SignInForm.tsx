import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, SyntheticEvent } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { signInWithPassword } from '../../../core/auth/signInWithPassword';
import { Alert } from '../Alert';
import { stack } from '../base.css';
import { Button } from '../Button';
import { Checkbox } from '../Checkbox';
import { Field } from '../Field';
import { uiText } from '../messages';
import { signInText } from './messages';
import { PasswordField } from './PasswordField';

export function SignInForm({ onSignedIn }: { onSignedIn?: () => void }): ReactElement {
  useSignals();
  const form = useSignal({ username: '', password: '', remember: false });
  const status = useSignal<{ busy?: boolean; error?: string }>({});
  const change = (changes: Partial<typeof form.value>): void => {
    form.value = { ...form.value, ...changes };
  };

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    status.value = { busy: true };
    try {
      await signInWithPassword(form.value);
      onSignedIn?.();
    } catch (error) {
      status.value = { error: toApiError(error).message };
    }
  }

  return (
    <form className={stack} onSubmit={submit}>
      {status.value.error && <Alert severity="error">{status.value.error}</Alert>}
      <Field
        label={signInText.username}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        required
        value={form.value.username}
        onChange={(username) => change({ username })}
      />
      <PasswordField
        label={signInText.password}
        name="password"
        autoComplete="current-password"
        required
        value={form.value.password}
        onChange={(password) => change({ password })}
      />
      <Checkbox checked={form.value.remember} onChange={(remember) => change({ remember })}>
        {signInText.remember}
      </Checkbox>
      <Button type="submit" variant="primary" busy={status.value.busy}>
        {uiText.signIn}
      </Button>
    </form>
  );
}
