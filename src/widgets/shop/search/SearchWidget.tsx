import { useEffect, type ReactElement } from 'react';
import type { SearchRequest } from '../../../core/contract/search';
import { padded, panel } from '../../ui/base.css';
import { SignedIn } from '../../ui/SignedIn';
import { searchText } from './messages';
import { SearchBox } from './SearchBox';
import { SearchResults } from './SearchResults';
import { useSearch, type SearchControl } from './useSearch';

export interface SearchProps {
  query?: string;
  type?: SearchRequest['SearchType'];
}

const TYPES = ['Offers', 'Unmissable'] as const;

export function SearchWidget({ query = '', type }: SearchProps): ReactElement {
  const SearchType = TYPES.find((known) => known.toLowerCase() === type?.toLowerCase()) ?? 'All';
  // Kept outside the sign-in gate, so that what was typed outlasts a session's end.
  const search = useSearch({ searchText: query, SearchType });
  useEffect(() => follow(search, 'searchText', query), [search, query]);
  useEffect(() => follow(search, 'SearchType', SearchType), [search, SearchType]);
  return (
    <div part="panel" className={panel}>
      <SignedIn needs={['comprar:Consultar']} prompt={searchText.signIn}>
        <div className={padded}>
          <SearchBox search={search} />
        </div>
        <SearchResults search={search} />
      </SignedIn>
    </div>
  );
}

function follow(search: SearchControl, field: keyof SearchRequest, value: string): void {
  if (search.$request.get()[field] !== value) search.change({ [field]: value });
}
