/**
 * Entries that the gateway has not acknowledged. Each is stored under its own key, so they outlast
 * the page and a sign-out, and two tabs never overwrite each other's.
 */
import type { NewEntry } from '../contract/receiving';
import { readAllStored, writeStored } from '../storage';

export interface Unsent {
  userId: string;
  deliveryNumber: string;
  /** In milliseconds. It rises with each entry, even if the clock is set back. */
  stamp: number;
  entry: NewEntry;
}

const prefixOf = (userId: string): string => `unsent:receiving:${userId}:`;

/** Of all the user's deliveries. */
export function storedEntries(userId: string): Unsent[] {
  return readAllStored<Unsent>(prefixOf(userId));
}

export function storeEntry(unsent: Unsent): void {
  writeStored(prefixOf(unsent.userId) + unsent.entry.key, unsent);
}

export function forgetEntry({ userId, entry }: Unsent): void {
  writeStored(prefixOf(userId) + entry.key);
}
