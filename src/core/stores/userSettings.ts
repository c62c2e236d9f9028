import { call } from '../api/call';
import { accessToken } from '../auth/tokens';
import { changeUserSettings, getUserSettings } from '../contract/userSettings';
import { fromParameters, type UserSettings } from '../rules/userSettings';
import { remoteStore, type RemoteStore } from './remote';

/** The signed-in user's settings. For page sizes use `$pageSizes`, which costs no request. */
export const $userSettings: RemoteStore<UserSettings> = remoteStore(
  async () => fromParameters((await call(getUserSettings, {})).rowList),
  { keepsData: true },
);

export async function saveUserSettings(changes: Partial<UserSettings>): Promise<void> {
  const { rowList } = await call(changeUserSettings, changes);
  $userSettings.set({ loading: false, data: fromParameters(rowList) });
  // Page sizes travel in the token. If it cannot be renewed now, the next one brings them.
  await accessToken((await accessToken()) ?? undefined).catch(() => undefined);
}
