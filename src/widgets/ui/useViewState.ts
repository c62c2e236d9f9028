import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useContext, useState } from 'react';
import type { Place } from './navigation';
import { hrefOf, NavigationContext } from './navigation';

/** A view's filters, page and open detail, by name. */
export type ViewState = Place['search'];

/** A `step` is one that Back returns from. An empty value removes its name. */
type ChangeView = (changes: ViewState, options?: { step?: boolean }) => void;

const $noPlace = atom<Place | undefined>();

/**
 * In the portal the state is the address's query, so a link, a reload and Back all show the same.
 * Elsewhere it is the component's own, and starts afresh when `scope` changes.
 */
export function useViewState(scope = ''): [ViewState, ChangeView] {
  const navigation = useContext(NavigationContext);
  const place = useStore(navigation?.$place ?? $noPlace);
  const [own, setOwn] = useState({ scope, state: {} as ViewState });
  if (own.scope !== scope) setOwn({ scope, state: {} });

  const change: ChangeView = (changes, { step } = {}) => {
    const given = Object.entries(changes).map(([name, value]) => [name, value || undefined]);
    // Only a filter replaces the address, and the rows that it leaves start at the first page.
    const next: ViewState = { ...(!step && { page: undefined }), ...Object.fromEntries(given) };
    if (!navigation) return setOwn(({ state }) => ({ scope, state: { ...state, ...next } }));
    const { path, search } = navigation.$place.get();
    navigation.navigate(hrefOf(path, { ...search, ...next }), { replace: !step });
  };
  return [place?.search ?? (own.scope === scope ? own.state : {}), change];
}
