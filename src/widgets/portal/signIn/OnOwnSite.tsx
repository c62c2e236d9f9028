import type { ReactNode } from 'react';
import { signInWay } from '../../../core/auth/signInWay';
import { settings } from '../../../core/settings';
import { Alert } from '../../ui/Alert';
import { usePlace } from '../../ui/useNavigation';
import { portalText } from '../messages';

/** A partner's page must never see a password, so there a link replaces the form. */
export function OnOwnSite({ children }: { children: ReactNode }): ReactNode {
  const { path } = usePlace();
  if (signInWay() === 'inline') return children;
  return (
    <Alert>
      <a href={settings.api + path} target="_blank" rel="noreferrer">
        {portalText.onOwnSite}
      </a>
    </Alert>
  );
}
