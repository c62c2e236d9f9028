import { call } from '../api/call';
import { $kunnr, $session } from '../auth/session';
import { getUserConfig, type UserConfig } from '../contract/portal';
import { writeStored } from '../storage';
import { remoteStore, type RemoteStore } from './remote';

export const $userConfig: RemoteStore<UserConfig> = remoteStore(load, { keepsData: true });

/** Turns every widget of the page to one of the user's pharmacies, also after a reload. */
export function switchBranch(kunnr: string): void {
  writeStored(`branch:${$session.get()?.userId}`, kunnr);
  $kunnr.set(kunnr);
}

async function load(): Promise<UserConfig> {
  const config = await call(getUserConfig, { kunnr: $session.get()?.kunnr });
  // The branch that this browser remembers may have changed hands.
  const isOwn = config.pharmacies.some(({ kunnr }) => kunnr === $kunnr.get());
  const { parentKunnrId } = config.profile;
  if (!isOwn && parentKunnrId === $session.get()?.kunnr) switchBranch(parentKunnrId);
  return config;
}
