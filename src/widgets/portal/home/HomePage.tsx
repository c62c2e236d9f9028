import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { fill } from '../../../core/messages';
import { Page } from '../shell/Page';
import { homeText as text } from './messages';

export function HomePage(): ReactElement {
  const session = useStore($session);
  return (
    <Page title={fill(text.greeting, { name: session?.name ?? '' })}>
      {/* The offers go here. */}
    </Page>
  );
}
