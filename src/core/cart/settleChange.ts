import { readStored, writeStored } from '../storage';
import { readUnsent, type Change } from './unsent';

/** Whether no tab has replaced or removed it since it was read. */
export function isCurrent({ name }: Change): boolean {
  return !!readStored(name);
}

/** Removes a change, or puts its new state in its place, unless it is gone already. */
export function settleChange(change: Change, next?: Change): void {
  if (isCurrent(change)) writeStored(change.name, next);
  readUnsent();
}

export function discardChanges(changes: readonly Change[]): void {
  for (const change of changes) settleChange(change);
}
