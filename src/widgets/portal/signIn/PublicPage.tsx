import type { ComponentType, ReactElement } from 'react';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { usePlace } from '../../ui/useNavigation';
import { BrandMark } from '../shell/BrandMark';
import { Footer } from '../shell/Footer';
import { column } from '../shell/shell.css';
import { useBrand } from '../shell/useBrand';
import { Card } from './Card';
import { centered, mark } from './signIn.css';
import { ExpiredPassword } from './ExpiredPassword';
import { ForgotPassword } from './ForgotPassword';
import type { PublicPath } from './paths';
import { SetPassword } from './SetPassword';
import { SignIn } from './SignIn';

const SCREENS: Record<PublicPath, ComponentType> = {
  '/login': SignIn,
  '/login/forgot-pass': ForgotPassword,
  '/login/reset-pass': SetPassword,
  '/login/new-pass': SetPassword,
  '/change-password': ExpiredPassword,
  '/health': Health,
};

/** The screens that need no session, in their frame. */
export function PublicPage(): ReactElement {
  const { route, hash } = usePlace();
  const Screen = SCREENS[route as PublicPath] ?? SignIn;
  return (
    <div className={column}>
      <main className={centered}>
        <div className={mark}>
          <BrandMark />
        </div>
        <ErrorBoundary key={route + hash}>
          <Screen />
        </ErrorBoundary>
      </main>
      <Footer />
    </div>
  );
}

/** Opened as a page of its own, this address is answered by the gateway. */
function Health(): ReactElement {
  return <Card title={useBrand()?.name ?? ''} />;
}
