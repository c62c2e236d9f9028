import { atom, onMount, onSet } from 'nanostores';
import { $kunnr, $session } from '../auth/session';
import { listen } from '../events';
import { readStored, writeStored } from '../storage';

/** Whether the next order is picked up at the distributor's counter. It is stored until then. */
export const $takeaway = atom(false);

const storageName = (): string => `takeaway:${$session.value?.userId}:${$kunnr.value}`;

function followStorage(): void {
  $takeaway.set(!!readStored(storageName()));
}

$kunnr.subscribe(followStorage);

onSet(
  $takeaway,
  ({ newValue }) => $kunnr.value && writeStored(storageName(), newValue || undefined),
);

onMount($takeaway, () => {
  followStorage();
  return listen(window, 'storage', followStorage);
});
