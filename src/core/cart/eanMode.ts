import { atom, onMount } from 'nanostores';
import { readStored, writeStored } from '../storage';

/** Whether a scan adds its product to the cart. */
export const $eanMode = atom(false);

onMount($eanMode, () => $eanMode.set(!!readStored('ean')));

export function setEanMode(isOn: boolean): void {
  writeStored('ean', isOn);
  $eanMode.set(isOn);
}
