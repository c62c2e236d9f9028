import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { padded, panel, stack } from '../../ui/base.css';
import { signInText } from '../../ui/signIn/messages';
import { SignInForm } from '../../ui/signIn/SignInForm';
import { Redirect } from '../navigation/Link';
import { usePlace } from '../navigation/useNavigation';

export function Entrance(): ReactElement {
  const { next = '/' } = usePlace().search;
  if (useStore($session)) return <Redirect to={/^\/\w/.test(next) ? next : '/'} />;
  return (
    <main className={`${panel} ${stack} ${padded}`}>
      <h1>{signInText.title}</h1>
      <SignInForm />
    </main>
  );
}
