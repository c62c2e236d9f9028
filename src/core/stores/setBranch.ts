import { ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $kunnr, $session, pickedBranch } from '../auth/session';
import { accessToken } from '../auth/tokens';
import { saveEditsBriefly } from '../cart/outbox';
import { getCustomers } from '../contract/customers';
import { defineMessages } from '../messages';
import { settings } from '../settings';
import { reportError } from './toasts';

const text = defineMessages('setBranch', {
  unsent: 'No cambiamos de sucursal: hay cambios del carrito sin guardar.',
});

let latest: string | undefined;

/** A host's choice of branch. If it is refused, the page stays where it was. */
export async function setBranch(kunnr: string): Promise<void> {
  latest = kunnr;
  try {
    if (await accessToken()) await checkCanSwitchTo(kunnr);
  } catch (error) {
    reportError(error);
    throw error;
  }
  if (kunnr !== latest) return;
  settings.branch = kunnr;
  if ($kunnr.get()) $kunnr.set(pickedBranch() ?? $session.get()?.kunnr);
}

async function checkCanSwitchTo(kunnr: string): Promise<void> {
  // Like any call, this one is refused if it names another pharmacy.
  await call(getCustomers, { kunnr });
  if (!(await saveEditsBriefly())) throw new ApiError(409, 'unsent_edits', text.unsent);
}
