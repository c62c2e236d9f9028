import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../core/auth/session';
import { signOut } from '../../core/auth/signOut';
import { CartWidget } from '../shop/cart/CartWidget';
import { SearchWidget } from '../shop/search/SearchWidget';
import { padded, panel, spread, stack } from '../ui/base.css';
import { Button } from '../ui/Button';
import { signInText } from '../ui/signIn/messages';
import { SignInForm } from '../ui/signIn/SignInForm';
import { entrance, shop } from './portal.css';

export interface PortalProps {
  path?: string;
  routing?: 'memory' | 'history';
}

export function PortalWidget(): ReactElement {
  const session = useStore($session);
  if (!session) {
    return (
      <main className={`${panel} ${stack} ${entrance}`}>
        <h1>{signInText.title}</h1>
        <SignInForm />
      </main>
    );
  }
  return (
    <>
      <header className={`${spread} ${padded}`}>
        <h1>{session.pharmacyName}</h1>
        <Button onClick={signOut}>Salir</Button>
      </header>
      <main className={shop}>
        <SearchWidget />
        <CartWidget />
      </main>
    </>
  );
}
