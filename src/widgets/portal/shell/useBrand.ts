import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { call } from '../../../core/api/call';
import { getBrand, type Brand } from '../../../core/contract/portal';

const $brand = atom<Brand | undefined>();

// The portal works without it, and whatever stops this call stops others that do report it.
onMount($brand, () => void call(getBrand, {}).then($brand.set, () => undefined));

/** The distributor's name, logo and contacts, which are known before anyone signs in. */
export function useBrand(): Brand | undefined {
  return useStore($brand);
}
