import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $session } from '../../core/auth/session';
import { signOut } from '../../core/auth/signOut';
import { defineMessages } from '../../core/messages';
import { settings } from '../../core/settings';
import { padded, small, spread } from './base.css';
import { Button } from './Button';

const accountLineText = defineMessages('ui', {
  signOut: 'Salir',
  readOnly: 'Solo consulta: no podés hacer cambios en la cuenta de un cliente.',
});

/** Who is signed in, and the button that signs out. A host that supplies the tokens has its own. */
export function AccountLine(): ReactNode {
  const session = useStore($session);
  if (!session || settings.getAccessToken) return null;
  return (
    <div part="account" className={`${spread} ${padded} ${small}`} style={{ paddingBlock: 4 }}>
      {session.name}
      <Button variant="quiet" onClick={signOut}>
        {accountLineText.signOut}
      </Button>
    </div>
  );
}

/** Says why a widget's controls are disabled, under a token that only reads. */
export function ReadOnlyNote(): ReactNode {
  return whyReadOnly() && <p className={`${padded} ${small}`}>{whyReadOnly()}</p>;
}

export function whyReadOnly(): string | undefined {
  return $session.get()?.impersonating ? accountLineText.readOnly : undefined;
}
