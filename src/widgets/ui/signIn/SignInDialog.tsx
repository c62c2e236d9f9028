import type { ReactElement } from 'react';
import { $signInFormOpen } from '../../../core/auth/signIn';
import { Dialog } from '../Dialog';
import { signInText } from './messages';
import { SignInForm } from './SignInForm';

export function SignInDialog(): ReactElement {
  const close = (): void => $signInFormOpen.set(false);
  return (
    <Dialog title={signInText.title} onClose={close}>
      <SignInForm onSignedIn={close} />
    </Dialog>
  );
}
