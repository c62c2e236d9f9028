import { useStore } from '@nanostores/react';
import { Search } from 'lucide';
import type { KeyboardEvent, ReactElement } from 'react';
import { SEARCH_DEBOUNCE } from '../../../core/timers';
import { spinner } from '../../ui/base.css';
import { control } from '../../ui/control.css';
import { Icon } from '../../ui/Icon';
import { searchText } from './messages';
import { box } from './search.css';
import type { SearchControl } from './useSearch';

export function SearchBox({ search }: { search: SearchControl }): ReactElement {
  const request = useStore(search.$request);
  const { loading } = useStore(search.$results);

  function goToResults(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) search.focusAfter.value = search.$request.get();
  }

  return (
    <div className={box}>
      {loading && request.searchText ? <span className={spinner} /> : <Icon shape={Search} />}
      <input
        ref={search.box}
        type="search"
        part="field search-box"
        className={control}
        aria-label={searchText.label}
        placeholder={searchText.placeholder}
        autoComplete="off"
        spellCheck={false}
        value={request.searchText ?? ''}
        onChange={(event) =>
          search.change({ searchText: event.currentTarget.value }, SEARCH_DEBOUNCE)
        }
        onKeyDown={goToResults}
        onBlur={() => (search.focusAfter.value = undefined)}
      />
    </div>
  );
}
