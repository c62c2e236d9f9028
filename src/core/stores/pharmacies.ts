import { call } from '../api/call';
import { $kunnr, $session, pickedBranch, switchBranch } from '../auth/session';
import { getCustomers } from '../contract/customers';
import { remoteStore } from './remote';

/** The user's pharmacy and its branches. */
export const $pharmacies = remoteStore(
  async () => {
    const own = $session.get()?.kunnr ?? '';
    const { rowList } = await call(getCustomers, { kunnr: own });
    // The branch that this browser remembers may now belong to another pharmacy.
    const isGone = !rowList.some(({ kunnr }) => kunnr === $kunnr.get());
    // One that the host picked stays refused, or its order would go to another address unnoticed.
    if (isGone && $kunnr.get() !== pickedBranch() && own === $session.get()?.kunnr)
      switchBranch(own);
    return rowList;
  },
  { keepsData: true },
);
