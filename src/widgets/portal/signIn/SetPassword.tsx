import type { ReactElement } from 'react';
import { useEffect, useState } from 'react';
import { ApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { signOutNow } from '../../../core/auth/signOut';
import { checkPasswordLink, resetPassword } from '../../../core/contract/passwords';
import { faultOfLinkPassword, faultOfRepeat } from '../../../core/rules/passwords';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { addressFields } from '../../ui/createNavigation';
import { Link } from '../../ui/Link';
import { hrefOf } from '../../ui/navigation';
import { PasswordField } from '../../ui/signIn/PasswordField';
import { useForm } from '../../ui/useForm';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { Card } from './Card';
import { passwordText as text } from './messages';
import { OnOwnSite } from './OnOwnSite';
import { UsernameField } from './UsernameField';

/** Where a mailed link leads: an invitation's, or a forgotten password's. */
export function SetPassword(): ReactElement {
  const place = usePlace();
  const { token, user, email } = addressFields(place);
  return (
    <Card title={place.route === '/login/new-pass' ? text.newTitle : text.resetTitle}>
      <OnOwnSite>
        {token ? (
          <NewPasswordForm token={token} user={user} email={email} />
        ) : (
          <Alert severity="error">
            {text.noLink} <AskAgain />
          </Alert>
        )}
      </OnOwnSite>
    </Card>
  );
}

function AskAgain(): ReactElement {
  return <Link to="/login/forgot-pass">{text.askAgain}</Link>;
}

function NewPasswordForm(props: { token: string; user?: string; email?: string }): ReactElement {
  const { token, user, email } = props;
  const { navigate } = useNavigation();
  const [spent, setSpent] = useState<string>();
  useEffect(() => {
    // If it cannot be checked now, saving the password checks it.
    call(checkPasswordLink, { token }).catch(
      ({ code, message }: ApiError) => code === 'spent_link' && setSpent(message),
    );
  }, [token]);
  const form = useForm({
    initial: { password: '', confirmPassword: '' },
    check: ({ password, confirmPassword }) => ({
      password: faultOfLinkPassword(password),
      confirmPassword: faultOfRepeat(password, confirmPassword),
    }),
    async send(values) {
      const { userName } = await call(resetPassword, { ...values, token, email });
      // On a shared computer, a colleague's session would hide the sign-in form.
      void signOutNow();
      showToast(text.saved, 'success');
      navigate(hrefOf('/login', { user: userName }), { replace: true });
    },
  });
  if (spent)
    return (
      <Alert severity="error">
        {spent} <AskAgain />
      </Alert>
    );
  return (
    <form className={stack} {...form.props}>
      {form.failure && (
        <Alert severity="error">
          {form.failure.message} {form.failure.code === 'spent_link' && <AskAgain />}
        </Alert>
      )}
      {user && <UsernameField username={user} />}
      <PasswordField
        label={text.new}
        hint={text.linkRule}
        autoComplete="new-password"
        required
        {...form.field('password')}
      />
      <PasswordField
        label={text.repeat}
        autoComplete="new-password"
        required
        {...form.field('confirmPassword')}
      />
      <Button type="submit" variant="primary" busy={form.busy}>
        {text.save}
      </Button>
    </form>
  );
}
