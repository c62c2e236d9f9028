import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { signInWay } from '../../../core/auth/signIn';
import { SignInButton } from '../../ui/SignedIn';
import { signInText } from '../../ui/signIn/messages';
import { SignInForm } from '../../ui/signIn/SignInForm';
import { Link, Redirect } from '../navigation/Link';
import { useNavigation, usePlace } from '../navigation/useNavigation';
import { Card } from './Card';
import { passwordText } from './messages';

export function SignIn(): ReactElement {
  const { navigate } = useNavigation();
  const session = useStore($session);
  const { next = '/', user, for: meantFor = session?.userId } = usePlace().search;
  if (session)
    return <Redirect to={/^\/\w/.test(next) && meantFor === session.userId ? next : '/'} />;
  return (
    <Card title={signInText.title} lead={passwordText.welcome} isSignIn>
      {signInWay() === 'inline' ? (
        <SignInForm
          username={user}
          onExpired={() => navigate('/change-password')}
          forgotLink={<Link to="/login/forgot-pass">{signInText.forgot}</Link>}
        />
      ) : (
        <SignInButton />
      )}
    </Card>
  );
}
