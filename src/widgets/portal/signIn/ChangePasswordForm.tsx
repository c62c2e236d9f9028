import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement } from 'react';
import { ApiError, toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { captchaToken, prepareCaptcha } from '../../../core/auth/captcha';
import { rememberName } from '../../../core/auth/rememberedName';
import { signInWithPassword } from '../../../core/auth/signInWithPassword';
import { changeExpiredPassword, changePassword } from '../../../core/contract/passwords';
import {
  faultOfChangedPassword,
  faultOfRepeat,
  PASSWORD_TEXT,
} from '../../../core/rules/passwords';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { hrefOf } from '../../ui/navigation';
import { signInText } from '../../ui/signIn/messages';
import { PasswordField } from '../../ui/signIn/PasswordField';
import { useForm } from '../../ui/useForm';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { passwordText as text } from './messages';
import { UsernameField } from './UsernameField';

const SNACKBAR = { key: 'password', duration: 8000 };
const REDIRECT_DELAY = 1000;

interface ChangePasswordProps {
  username: string;
  /** The user is not signed in, and will be once the password is changed. */
  isExpired?: boolean;
}

export function ChangePasswordForm({ username, isExpired }: ChangePasswordProps): ReactElement {
  useSignals();
  useEffect(prepareCaptcha, []);
  const { navigate } = useNavigation();
  const { next, for: meantFor, remember } = usePlace().search;
  // The sign-in screen sends a signed-in user on to where they were going.
  const onward = isExpired && next ? hrefOf('/login', { next, for: meantFor }) : '/home';
  const isDone = useSignal(false);
  const done = isDone.value;
  useEffect(() => {
    if (!done) return undefined;
    const timer = setTimeout(() => navigate(onward), REDIRECT_DELAY);
    return () => clearTimeout(timer);
  }, [done, navigate, onward]);

  const form = useForm({
    initial: { currentPassword: '', newPassword: '', confirmPassword: '' },
    check: ({ currentPassword, newPassword, confirmPassword }) => ({
      currentPassword: currentPassword ? undefined : signInText.noPassword,
      newPassword: faultOfChangedPassword(newPassword, currentPassword),
      confirmPassword: faultOfRepeat(newPassword, confirmPassword),
    }),
    async send(values) {
      const token = await captchaToken('change_password');
      const input = { ...values, userName: username.toLowerCase(), token };
      await (isExpired ? call(changeExpiredPassword, input) : call(changePassword, input)).catch(
        explain,
      );
      showToast(text.changed, 'success', SNACKBAR);
      // The password did change, so if this fails the user just sees the sign-in form.
      if (isExpired)
        await signInAgain(username, values.newPassword, remember !== undefined).catch(
          () => undefined,
        );
      form.reset();
      isDone.value = true;
    },
  });

  return (
    <form className={stack} {...form.props}>
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <UsernameField username={username} />
      <PasswordField
        label={text.current}
        autoComplete="current-password"
        required
        {...form.field('currentPassword')}
      />
      <PasswordField
        label={text.new}
        hint={text.changeRule}
        autoComplete="new-password"
        required
        {...form.field('newPassword')}
      />
      <PasswordField
        label={text.repeat}
        autoComplete="new-password"
        required
        {...form.field('confirmPassword')}
      />
      <Button type="submit" variant="primary" busy={form.busy} disabled={done}>
        {text.changeTitle}
      </Button>
    </form>
  );
}

function explain(thrown: unknown): never {
  const error = toApiError(thrown);
  showToast(PASSWORD_TEXT.notChanged, 'error', SNACKBAR);
  if (error.code !== 'wrong_password') throw error;
  throw new ApiError(error.statusCode, error.code, PASSWORD_TEXT.wrong);
}

async function signInAgain(username: string, password: string, remember: boolean): Promise<void> {
  await signInWithPassword({ username, password, remember, token: await captchaToken('login') });
  rememberName(remember ? username : undefined);
}
