/**
 * Changes to the cart that the gateway has not acknowledged. They live in storage, by user and
 * pharmacy, so they outlast the page and every tab shows them.
 */
import { atom, computed } from 'nanostores';
import { $kunnr, $session } from '../auth/session';
import type { Product } from '../contract/product';
import { randomKey } from '../randomKey';
import { readAllStored, readStored, writeStored } from '../storage';

interface Stored {
  /** Its key in storage, which no other change ever has: tabs see each other's writes only after a while. */
  name: string;
  /** Orders the changes, here and in the gateway. */
  stamp: number;
  /** Set once the gateway has refused it. It then waits for the buyer, and is never sent again. */
  refusal?: { code: string; message: string };
}

export interface Edit extends Stored {
  product: Product;
  wanted: number;
  /** The cart's last order when the buyer made it. Absent if the cart had not been read yet. */
  afterOrder?: number;
  asReminder?: boolean;
  /** It only undoes a typo, so there is nothing to announce. */
  isQuiet?: boolean;
}

export interface ScannedBox extends Stored {
  key: string;
  code: string;
  serial?: string;
  isUndo?: boolean;
}

export type Change = Edit | ScannedBox;
export type NewChange = Omit<Edit, keyof Stored> | Omit<ScannedBox, keyof Stored>;

/** Those of the user and the pharmacy on screen, oldest first. */
export const $unsent = atom<readonly Change[]>([]);

export const $hasRefusals = computed($unsent, (changes) => changes.some(({ refusal }) => refusal));

export function isEdit(change: Change): change is Edit {
  return 'product' in change;
}

export function waitingChanges(): Change[] {
  return $unsent.value.filter((change) => !change.refusal);
}

export function waitingEditOf({ id }: Product): Edit | undefined {
  return waitingChanges()
    .filter(isEdit)
    .findLast(({ product }) => product.id === id);
}

/** How the names start of the changes of the user and the pharmacy on screen. */
export function namePrefix(): string {
  return `unsent:${$session.value?.userId}:${$kunnr.value}:`;
}

export function readUnsent(): void {
  const isBuyer = $kunnr.value && !$session.value?.impersonating;
  const changes = isBuyer ? readAllStored<Change>(namePrefix()) : [];
  $unsent.set(changes.sort((one, other) => one.stamp - other.stamp));
}

export function storeChange(made: NewChange): Change {
  // Later than any that this browser has given, even if its clock has been set back.
  const latest = Math.max(readStored<number>('stamp') ?? 0, $unsent.value.at(-1)?.stamp ?? 0);
  const change = {
    ...made,
    name: namePrefix() + randomKey(),
    stamp: Math.max(Date.now(), latest + 1),
  };
  writeStored('stamp', change.stamp);
  writeStored(change.name, change);
  readUnsent();
  return change;
}
