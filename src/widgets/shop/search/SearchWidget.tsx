import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { $eanMode } from '../../../core/cart/eanMode';
import type { SearchRequest } from '../../../core/contract/search';
import { ReadOnlyNote } from '../../ui/AccountLine';
import { padded, panel, row } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { lazyView } from '../../ui/lazyView';
import { SignedIn } from '../../ui/SignedIn';
import { BranchBar } from '../branch/BranchSwitcher';
import { searchText } from './messages';
import { OrderTools, ScanLog } from './OrderTools';
import { SearchBox } from './SearchBox';
import { SearchResults } from './SearchResults';
import { useSearch, type SearchControl } from './useSearch';

export interface SearchProps {
  query?: string;
  type?: SearchRequest['SearchType'];
}

const SearchFilters = lazyView(async () => (await import('./SearchFilters')).SearchFilters);

const TYPES = ['Offers', 'Unmissable'] as const;

/** What was typed outlasts a session's end, but is not shown to another user. */
export function SearchWidget(props: SearchProps): ReactElement {
  const userId = useStore($session)?.userId;
  const [lastUser, setLastUser] = useState(userId);
  if (userId && userId !== lastUser) setLastUser(userId);
  return <UserSearch key={userId ?? lastUser} {...props} />;
}

function UserSearch({ query = '', type }: SearchProps): ReactElement {
  const [showsFilters, setShowsFilters] = useState(false);
  const isScanning = useStore($eanMode);
  const SearchType = TYPES.find((known) => known.toLowerCase() === type?.toLowerCase()) ?? 'All';
  const search = useSearch({ searchText: query, SearchType });
  useEffect(() => follow(search, 'searchText', query), [search, query]);
  useEffect(() => follow(search, 'SearchType', SearchType), [search, SearchType]);
  return (
    <div part="panel" className={panel}>
      <BranchBar />
      <SignedIn needs={['comprar:Consultar']} prompt={searchText.signIn}>
        <div className={`${padded} ${row}`}>
          <SearchBox search={search} />
          <OrderTools>
            {!showsFilters && (
              <Button onClick={() => setShowsFilters(true)}>{searchText.filters}</Button>
            )}
          </OrderTools>
        </div>
        <ReadOnlyNote />
        {showsFilters && <SearchFilters search={search} takesFocus />}
        {isScanning && <ScanLog />}
        <SearchResults search={search} />
      </SignedIn>
    </div>
  );
}

function follow(search: SearchControl, field: keyof SearchRequest, value: string): void {
  if (search.$request.get()[field] !== value) search.change({ [field]: value });
}
