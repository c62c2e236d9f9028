/**
 * A buyer types a name, Enter and a quantity without waiting for the results. The keys after the
 * Enter are held, and played on the results when they arrive.
 */
import { fill } from '../../../core/messages';
import { showToast } from '../../../core/stores/toasts';
import { searchText } from './messages';
import type { SearchControl } from './useSearch';

/** Holds a key if it is meant for the results. A letter right after the Enter is more of the name. */
export function holdKey({ $focusAfter, $typedAhead }: SearchControl, key: string): boolean {
  const held = $typedAhead.get();
  const hasQuantity = held.some(isCharacter);
  if (!$focusAfter.get() || !(hasQuantity || /^(\d|Arrow)/.test(key))) return false;
  // A second Enter in a row must not add a product.
  if (key === 'Enter' && held.at(-1) === key) return true;
  $typedAhead.set(key === 'Backspace' ? held.slice(0, -1) : [...held, key]);
  return true;
}

/** Stops waiting for results. The buyer is told of any typed quantity that is dropped. */
export function stopWaiting(search: SearchControl): void {
  const typed = describeKeys(takeKeys(search));
  if (typed) showToast(fill(searchText.notEntered, { typed }), 'warning', { duration: 10_000 });
}

/** Gives a field the focus, and then the keys that were held. */
export function playKeys(search: SearchControl, field: HTMLElement): void {
  const keys = takeKeys(search);
  const root = field.getRootNode() as ShadowRoot;
  field.focus();
  // Play them after the render that brought the rows, and before any further key.
  queueMicrotask(() => {
    for (const key of keys) {
      if (isCharacter(key)) document.execCommand('insertText', false, key);
      else root.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
  });
}

export function describeKeys(keys: readonly string[]): string {
  return keys
    .map((key) => (isCharacter(key) ? key : ' '))
    .join('')
    .trim();
}

function takeKeys({ $focusAfter, $typedAhead }: SearchControl): readonly string[] {
  const keys = $typedAhead.get();
  $focusAfter.set(undefined);
  $typedAhead.set([]);
  return keys;
}

/** Other keys go by their names. */
function isCharacter(key: string): boolean {
  return !/^(Enter|Arrow)/.test(key);
}
