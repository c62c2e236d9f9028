import { useStore } from '@nanostores/react';
import { ChevronDown, FunnelX, ListFilter } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import { getFacets } from '../../../core/contract/finding';
import type { SearchRequest } from '../../../core/contract/search';
import { isSearchable } from '../../../core/rules/search';
import type { Search } from '../../../core/search/createSearch';
import { NO_FILTERS } from '../../../core/search/searchQuery';
import { tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Icon } from '../../ui/Icon';
import { useCall } from '../../ui/useCall';
import { choicesOf, type Choice } from './filterChoices';
import { filterText as text } from './filterMessages';
import { bar, chip, choices, chosen, unfolded } from './SearchFilters.css';

type OnChange = (changes: SearchRequest) => void;

interface SearchFiltersProps {
  search: Search;
  /** Takes over the changes, which otherwise go straight to the search. */
  onChange?: OnChange;
  /** For when the button that brought the filters is gone, and the focus with it. */
  takesFocus?: boolean;
}

/** One bar of the filters that are in use or would narrow the search, with what each would leave. */
export function SearchFilters(props: SearchFiltersProps): ReactElement {
  const { search, onChange = search.change, takesFocus } = props;
  const request = useStore(search.$request);
  const found = useStore(search.$results).data;
  // The counts follow the results, not each key, and paging or sorting does not change them.
  const { data, error, loading } = useCall(getFacets, {
    ...request,
    searchText: found?.request.searchText,
    skip: undefined,
    rankedAt: undefined,
    propertyName: undefined,
    orderType: undefined,
    bestFirst: undefined,
  });
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) group.current?.focus();
  }, [takesFocus]);
  const shown = choicesOf(request, data);
  const hasRows = !!found || isSearchable(request);
  return (
    <div part="filters" className={bar}>
      <div
        ref={group}
        role="group"
        tabIndex={-1}
        aria-label={text.filters}
        className={`${choices} ${hasRows ? '' : unfolded}`}
      >
        <Icon shape={ListFilter} />
        {shown.map((choice) => (
          <Chip key={choice.name} choice={choice} onChange={onChange} />
        ))}
        {error && (
          <span role="alert" className={tones.error}>
            {error.message}
          </span>
        )}
        {data && !loading && shown.length === 0 && text.none}
      </div>
      {shown[0]?.value && (
        <Button
          variant="quiet"
          icon={FunnelX}
          label={text.clear}
          onClick={() => onChange({ ...NO_FILTERS, SearchType: 'All' })}
        />
      )}
    </div>
  );
}

function Chip({ choice, onChange }: { choice: Choice; onChange: OnChange }): ReactElement {
  const { caption, value, options, changeTo } = choice;
  const className = `${chip} ${value ? chosen : ''}`;
  if (!options) {
    return (
      <div className={className}>
        <Checkbox checked={!!value} onChange={(isOn) => onChange(changeTo(isOn))}>
          {caption}
        </Checkbox>
      </div>
    );
  }
  return (
    <div part="field" className={className}>
      <span aria-hidden>{value ? `${caption}: ${value}` : caption}</span>
      <Icon shape={ChevronDown} size={14} />
      <select
        aria-label={caption}
        value={String(value ?? '')}
        onChange={(event) => onChange(changeTo(event.currentTarget.value))}
      >
        <option value="">{text.any}</option>
        {options.map(([option, optionCaption]) => (
          <option key={option} value={option}>
            {optionCaption}
          </option>
        ))}
      </select>
    </div>
  );
}
