import type { ApiError } from '../api/ApiError';
import { send } from '../api/send';
import { saveEditsBriefly } from '../cart/outbox';
import { waitingChanges } from '../cart/unsent';
import { revokeToken } from '../contract/identity';
import { defineMessages } from '../messages';
import { settings } from '../settings';
import { readAllStored, readStored, writeStored } from '../storage';
import { showToast } from '../stores/toasts';
import { OUTAGE_RETRY } from '../timers';
import { endSession } from './session';

const text = defineMessages('signOut', {
  keptForLater:
    'Quedaron cambios del carrito sin guardar. Los enviamos cuando vuelvas a ingresar acá.',
});

/** Signs out once what was just typed in the cart is saved, or the wait for that has run out. */
export async function signOut(): Promise<void> {
  if (waitingChanges().length > 0) await saveEditsBriefly();
  return signOutNow();
}

/** Signs out at once in every tab, and on the gateway as soon as it can be reached. */
export async function signOutNow(): Promise<void> {
  const isUnsaved = waitingChanges().length > 0;
  const token = !settings.getAccessToken && readStored<string>('refresh_token');
  endSession();
  if (isUnsaved) showToast(text.keptForLater, 'warning', { duration: 10_000 });
  if (token) await revoke(token);
}

/** Sends the sign-outs that an earlier visit could not. */
export function finishSignOuts(): void {
  readAllStored<string>('unsent:signOut:').forEach(revoke);
}

async function revoke(token: string): Promise<void> {
  // The token's first part names its session. It is enough to end it, and signs nobody in.
  const [sessionId] = token.split('.');
  const name = `unsent:signOut:${sessionId}`;
  writeStored(name, sessionId);
  try {
    await send(revokeToken, { token }, { keepalive: true });
  } catch (error) {
    // In Node, a timer would keep the process from ending.
    if ((error as ApiError).isTemporary)
      return void globalThis.window?.setTimeout(revoke, OUTAGE_RETRY, token);
  }
  writeStored(name);
}
