import { useLayoutEffect } from 'react';
import { endSession } from '../../../core/auth/session';
import { storeTokens } from '../../../core/auth/tokens';
import { addressFields } from '../../ui/createNavigation';
import { useNavigation } from '../../ui/useNavigation';

export const SSO_PATH = '/sso';

/** The address does not say how long the token lasts. If it is less, the first refusal renews it. */
const ASSUMED_SECONDS = 3600;

/** Takes a session from the address, and the address out of the bar and the history. */
export function SingleSignOn(): null {
  const { $place, navigate } = useNavigation();
  useLayoutEffect(() => {
    const { access_token, refresh_token } = addressFields($place.get());
    if (access_token && refresh_token) {
      endSession();
      storeTokens({ access_token, refresh_token, expires_in: ASSUMED_SECONDS });
    }
    navigate('/home', { replace: true });
  }, [$place, navigate]);
  return null;
}
