import { atom } from 'nanostores';
import { $kunnr } from '../auth/session';

/** Whether the next order is picked up at the distributor's counter. */
export const $takeaway = atom(false);

$kunnr.listen(() => $takeaway.set(false));
