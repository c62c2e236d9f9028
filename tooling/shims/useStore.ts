/** `@nanostores/react` without its options for map keys and server rendering, which no widget uses. */
import type { ReadableAtom } from 'nanostores';
import { useCallback, useSyncExternalStore } from 'react';

export function useStore<Value>(store: ReadableAtom<Value>): Value {
  const subscribe = useCallback((onChange: () => void) => store.listen(onChange), [store]);
  return useSyncExternalStore(subscribe, () => store.get());
}
