import { send } from '../api/send';
import { revokeToken } from '../contract/identity';
import { settings } from '../settings';
import { readStored } from '../storage';
import { endSession } from './session';

/** Signs out at once in every tab, and then on the gateway if it can be reached. */
export async function signOut(): Promise<void> {
  const token = !settings.getAccessToken && readStored<string>('refresh_token');
  endSession();
  if (token) await send(revokeToken, { token }, { keepalive: true }).catch(() => undefined);
}
