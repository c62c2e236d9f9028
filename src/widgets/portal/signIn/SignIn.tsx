import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session, whyEnded } from '../../../core/auth/session';
import { signInWay } from '../../../core/auth/signInWay';
import { Alert } from '../../ui/Alert';
import { Link, Redirect } from '../../ui/Link';
import { hrefOf } from '../../ui/navigation';
import { SignInButton } from '../../ui/SignedIn';
import { signInText } from '../../ui/signIn/messages';
import { SignInForm } from '../../ui/signIn/SignInForm';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { Card } from './Card';
import { passwordText } from './messages';

export function SignIn(): ReactElement {
  const { navigate } = useNavigation();
  const session = useStore($session);
  const { search } = usePlace();
  const { next = '/', user, for: meantFor = session?.userId } = search;
  const ended = whyEnded();
  if (session)
    return <Redirect to={/^\/\w/.test(next) && meantFor === session.userId ? next : '/'} />;
  return (
    <Card title={signInText.title} lead={passwordText.welcome} isSignIn>
      {ended && <Alert>{ended}</Alert>}
      {signInWay() === 'inline' ? (
        <SignInForm
          username={user}
          onExpired={(remember) =>
            navigate(hrefOf('/change-password', { next: search.next, for: search.for, remember }))
          }
          forgotLink={<Link to="/login/forgot-pass">{signInText.forgot}</Link>}
        />
      ) : (
        <SignInButton />
      )}
    </Card>
  );
}
