import { useStore } from '@nanostores/react';
import { Search } from 'lucide';
import type { ChangeEvent, KeyboardEvent, ReactElement } from 'react';
import { isSearchable } from '../../../core/rules/search';
import { SEARCH_DEBOUNCE } from '../../../core/timers';
import { spinner } from '../../ui/base.css';
import { control } from '../../ui/control.css';
import { Icon } from '../../ui/Icon';
import { isConfirmShortcut } from '../product/isConfirmShortcut';
import { searchText } from './messages';
import { ahead, box } from './search.css';
import { describeKeys, holdKey, stopWaiting } from './typeAhead';
import type { SearchControl } from './useSearch';

export function SearchBox({ search }: { search: SearchControl }): ReactElement {
  const request = useStore(search.$request);
  const { loading } = useStore(search.$results);
  const held = describeKeys(useStore(search.$typedAhead));

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat } = event;
    if (isConfirmShortcut(event) || !/^(Enter|Arrow(Up|Down)|Backspace)$/.test(key)) return;
    if (holdKey(search, key)) return event.preventDefault();
    if (key !== 'ArrowDown' && key !== 'Enter') return;
    event.preventDefault();
    if (repeat || !isSearchable(search.$request.get())) return;
    search.showResults?.();
    search.$focusAfter.set(search.$request.get());
  }

  // Text is held as it lands and not by its key, which a phone does not name and the scanner may keep.
  function onChange({ currentTarget: input, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const before = search.$request.get().searchText ?? '';
    const { data } = nativeEvent as InputEvent;
    const isAdded = data && input.value.length === before.length + data.length;
    if (isAdded && holdKey(search, data)) return void (input.value = before);
    stopWaiting(search);
    // Enter takes the first row, so a heading's sort does not outlast the text that it was for.
    search.change({ searchText: input.value, bestFirst: true }, SEARCH_DEBOUNCE);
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
        onChange={onChange}
        onKeyDown={onKeyDown}
        onBlur={() => stopWaiting(search)}
      />
      {held && <strong className={ahead}>× {held}</strong>}
    </div>
  );
}
