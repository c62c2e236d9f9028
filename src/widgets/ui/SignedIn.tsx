import { useStore } from '@nanostores/react';
import { LockKeyhole } from 'lucide';
import { Fragment, useEffect, type ReactElement, type ReactNode } from 'react';
import { $kunnr, $session, mayDo } from '../../core/auth/session';
import { prepareSignIn, signIn } from '../../core/auth/signIn';
import type { Permission } from '../../core/rules/permissions';
import { Button, type ButtonProps } from './Button';
import { uiText } from './messages';
import { Empty, Loading } from './states';

interface SignedInProps {
  /** Any one of these is enough. */
  needs?: readonly Permission[];
  /** What to tell someone who is signed out. */
  prompt?: string;
  children: ReactNode;
}

/** Shows its children to a permitted user, and starts them afresh for another user or branch. */
export function SignedIn({ needs, prompt, children }: SignedInProps): ReactElement {
  const session = useStore($session);
  const kunnr = useStore($kunnr);
  if (session === undefined) return <Loading />;
  if (session && (!needs || mayDo(...needs))) {
    return <Fragment key={`${session.userId} ${kunnr}`}>{children}</Fragment>;
  }
  return (
    <Empty icon={LockKeyhole}>
      <p>{session ? uiText.forbidden : (prompt ?? uiText.signInPrompt)}</p>
      {!session && <SignInButton />}
    </Empty>
  );
}

export function SignInButton({ children = uiText.signIn, ...props }: ButtonProps): ReactElement {
  useEffect(prepareSignIn, []);
  return (
    <Button variant="primary" onClick={signIn} {...props}>
      {children}
    </Button>
  );
}
