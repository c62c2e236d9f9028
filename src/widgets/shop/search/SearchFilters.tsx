import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ListFilter } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import {
  DIMENSIONS,
  FLAGS,
  getFacets,
  type Dimension,
  type Facets,
} from '../../../core/contract/finding';
import type { SearchRequest } from '../../../core/contract/search';
import { formatInteger } from '../../../core/rules/format';
import type { Search } from '../../../core/search/createSearch';
import { NO_FILTERS } from '../../../core/search/searchQuery';
import { Alert } from '../../ui/Alert';
import { row } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Field } from '../../ui/Field';
import { Tabs } from '../../ui/Tabs';
import { useCall } from '../../ui/useCall';
import { filterText as text } from './filterMessages';
import { choices, filters, flags, types } from './SearchFilters.css';

interface SearchFiltersProps {
  search: Search;
  /** Takes over the changes, which otherwise go straight to the search. */
  onChange?(changes: SearchRequest): void;
  /** Leaves the phone's screen to the results, until the buyer asks for the dimensions. */
  startsFoldedOnPhone?: boolean;
}

const PHONE_WIDTH = 720;

/** The search's type, dimensions and flags, each value with the products that it would leave. */
export function SearchFilters({
  search,
  onChange = search.change,
  startsFoldedOnPhone,
}: SearchFiltersProps): ReactElement {
  useSignals();
  const request = useStore(search.$request);
  const isOpen = useSignal(!startsFoldedOnPhone || innerWidth > PHONE_WIDTH);
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that brought the filters is gone, and the focus with it.
    if (!startsFoldedOnPhone) area.current?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }, [startsFoldedOnPhone]);
  const chosen = [...DIMENSIONS, ...FLAGS].filter((name) => request[name]).length;
  const kinds = (['All', 'Offers', 'Unmissable'] as const).filter(
    (kind) => kind !== 'Unmissable' || seesUnmissable(),
  );
  return (
    <div ref={area} part="filters" className={filters}>
      <div className={types}>
        <Tabs
          label={text.types}
          items={kinds.map((kind) => [kind, text[kind]] as const)}
          selected={request.SearchType ?? 'All'}
          onSelect={(SearchType) => onChange({ SearchType })}
        />
        <Button
          variant="quiet"
          icon={ListFilter}
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          {chosen > 0 ? `${text.filters} (${chosen})` : text.filters}
        </Button>
      </div>
      {isOpen.value && <Choices search={search} onChange={onChange} hasFilters={chosen > 0} />}
    </div>
  );
}

function Choices(props: {
  search: Search;
  onChange(changes: SearchRequest): void;
  hasFilters: boolean;
}): ReactElement {
  const { search, onChange, hasFilters } = props;
  const request = useStore(search.$request);
  const found = useStore(search.$results).data;
  // The counts follow the results, not each key, and paging or sorting does not change them.
  const searchText = found?.request.searchText;
  const { data, error } = useCall(getFacets, {
    ...request,
    searchText,
    skip: undefined,
    propertyName: undefined,
    orderType: undefined,
    bestFirst: undefined,
  });
  const dimensions = DIMENSIONS.filter((name) => name !== 'grupoImperdible' || seesUnmissable());
  return (
    <div role="group" aria-label={text.filters} className={choices}>
      {dimensions.map((name) => {
        const options = optionsOf(name, data, request[name]);
        return (
          <Field
            key={name}
            label={text[name]}
            value={request[name] ?? ''}
            options={options}
            disabled={options.length === 1}
            onChange={(value) => onChange({ [name]: value || undefined })}
          />
        );
      })}
      <div className={`${row} ${flags}`}>
        {FLAGS.map((name) => (
          <Checkbox
            key={name}
            checked={!!request[name]}
            onChange={(on) => onChange({ [name]: on || undefined })}
          >
            {counted(text[name], data?.flags[name])}
          </Checkbox>
        ))}
        {hasFilters && (
          <Button variant="quiet" onClick={() => onChange(NO_FILTERS)}>
            {text.clear}
          </Button>
        )}
        {error && <Alert severity="error">{error.message}</Alert>}
      </div>
    </div>
  );
}

function optionsOf(name: Dimension, facets?: Facets, chosen?: string): [string, string][] {
  const values = facets?.values.filter(({ dimension }) => dimension === name) ?? [];
  const options = values.map(({ value, count }): [string, string] => [
    value,
    counted(value, count),
  ]);
  if (chosen && !values.some(({ value }) => value === chosen))
    options.unshift([chosen, counted(chosen, facets && 0)]);
  return [['', text.any], ...options];
}

function counted(caption: string, count?: number): string {
  return count === undefined ? caption : `${caption} (${formatInteger(count)})`;
}

function seesUnmissable(): boolean {
  return mayDo('comprar:Consultar:Imperdibles');
}
