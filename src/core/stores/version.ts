import { atom, onMount } from 'nanostores';
import { listen, together } from '../events';
import { ofetch } from '../api/ofetch';
import { settings } from '../settings';
import { every } from '../timers';

const VERSION_CHECK = 10 * 60_000;

/** Whether the gateway has been upgraded since this page loaded. */
export const $isOutdated = atom(false);

let loadedVersion: string | undefined;

async function check(): Promise<void> {
  if (document.hidden && loadedVersion) return;
  // A check that fails says nothing about the version, and the next one tries again.
  const meta = await ofetch<{ version?: string }>(`${settings.api}/meta.json`, {
    retry: false,
  }).catch(() => undefined);
  if (meta?.version) $isOutdated.set(meta.version !== (loadedVersion ??= meta.version));
}

onMount($isOutdated, () => {
  void check();
  return together(every(VERSION_CHECK, check), listen(document, 'visibilitychange', check));
});
