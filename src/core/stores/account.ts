import { call } from '../api/call';
import {
  getActiveDeliveries,
  getCustomerStatus,
  type ActiveDelivery,
  type CustomerStatus,
} from '../contract/account';
import { CUTOFF_CHECK, every, STATUS_POLL } from '../timers';
import { remoteStore, type RemoteStore } from './remote';

export const $accountStatus: RemoteStore<CustomerStatus> = remoteStore(
  () => call(getCustomerStatus, {}),
  { keepsData: true, whileUsed: () => every(STATUS_POLL, () => void $accountStatus.reload()) },
);

export interface Cutoff extends ActiveDelivery {
  /** When it closes by this computer's clock, which may be wrong about the time of day. */
  closesAt: number;
}

async function loadCutoff(): Promise<Cutoff | undefined> {
  const [next] = (await call(getActiveDeliveries, { take: 1 })).rowList;
  return next && { ...next, closesAt: Date.now() + next.secondsLeft * 1000 };
}

export function reloadCutoffIfPassed(): void {
  const { data, loading } = $nextCutoff.get();
  if (data && !loading && data.closesAt <= Date.now()) void $nextCutoff.reload();
}

export const $nextCutoff: RemoteStore<Cutoff> = remoteStore(loadCutoff, {
  keepsData: true,
  whileUsed: () => every(CUTOFF_CHECK, reloadCutoffIfPassed),
});
