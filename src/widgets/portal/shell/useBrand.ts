import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { call } from '../../../core/api/call';
import { getBrand, type Brand } from '../../../core/contract/portal';
import { every, OUTAGE_RETRY } from '../../../core/timers';

const $brand = atom<Brand | undefined>();

// The portal works without it, and whatever stops this call stops others that do report it.
onMount($brand, () => {
  const load = (): void =>
    void ($brand.value || call(getBrand, {}).then($brand.set, () => undefined));
  load();
  // Retry until it loads, so that a portal opened during an outage gets its name and logo.
  return every(OUTAGE_RETRY, load);
});

/** The distributor's name, logo and contacts, which are known before anyone signs in. */
export function useBrand(): Brand | undefined {
  return useStore($brand);
}
