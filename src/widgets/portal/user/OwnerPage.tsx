import type { ReactElement } from 'react';
import { usePlace } from '../../ui/useNavigation';
import { InvitePage } from './InvitePage';
import { KeysPage } from './keys/KeysPage';

/** `/user/invite` and `/user/keys`. They share an area, as each one adds to the portal's first load. */
export function OwnerPage(): ReactElement {
  return usePlace().route === '/user/keys' ? <KeysPage /> : <InvitePage />;
}
