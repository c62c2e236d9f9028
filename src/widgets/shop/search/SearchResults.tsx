import { useStore } from '@nanostores/react';
import { Search } from 'lucide';
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import type { SearchRequest } from '../../../core/contract/search';
import { fill } from '../../../core/messages';
import { formatInteger } from '../../../core/rules/format';
import { isRanked } from '../../../core/rules/search';
import type { Found } from '../../../core/search/createSearch';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Alert } from '../../ui/Alert';
import { small, spread, stack } from '../../ui/base.css';
import { Pager } from '../../ui/Pager';
import { Empty, Failure } from '../../ui/states';
import { Table, type Sort } from '../../ui/Table';
import { quantityFieldsIn } from '../product/QuantityField';
import { searchText as text } from './messages';
import { productColumns } from './productColumns';
import { caption, dense, keysHint } from './search.css';
import { playKeys, stopWaiting } from './typeAhead';
import type { SearchControl } from './useSearch';

export function SearchResults({ search }: { search: SearchControl }): ReactElement {
  const { data, error } = useStore(search.$results);
  const awaited = useStore(search.$focusAfter);
  const isReplaced = useStore(search.$request) !== awaited;
  const isWaitOver =
    !!awaited && (isReplaced || !!error || (data?.request === awaited && data.totalRows === 0));
  useLayoutEffect(() => {
    if (isWaitOver) stopWaiting(search);
  }, [search, isWaitOver]);
  if (error) return <Failure message={error.message} onRetry={search.$results.reload} />;
  if (data?.totalRows) return <Matches search={search} found={data} />;
  return (
    <Empty icon={Search}>
      {data && <strong role="status">{text.notFound}</strong>}
      <p>{data ? text.tryAgain : text.start}</p>
    </Empty>
  );
}

function Matches({ search, found }: { search: SearchControl; found: Found }): ReactElement {
  const request = useStore(search.$request);
  const pageSize = useStore($pageSizes).list;
  const area = useRef<HTMLDivElement>(null);
  const columns = useMemo(() => productColumns(() => returnToBox(search)), [search]);

  // Only rows that answer what is in the box take the focus: an earlier text's could be ordered by mistake.
  const takesFocus = useStore(search.$focusAfter) === found.request;
  useLayoutEffect(() => {
    if (!takesFocus) return;
    const [field] = quantityFieldsIn(area.current);
    // A quantity typed before the results came goes only to the best match of the very words that were typed.
    if (found.correctedText || !field?.closest('tr:first-child')) stopWaiting(search);
    if (field) playKeys(search, field);
  }, [search, found, takesFocus]);

  const sortBy = ({ key, descending }: Sort): void =>
    search.change({
      propertyName: key as SearchRequest['propertyName'],
      orderType: descending ? 'D' : 'A',
    });

  return (
    <div ref={area} className={dense}>
      <Caption found={found} />
      <Table
        label={text.results}
        columns={columns}
        rows={found.rowList}
        rowKey={(product) => product.id}
        busy={request !== found.request}
        sort={
          isRanked(request)
            ? undefined
            : { key: request.propertyName, descending: request.orderType === 'D' }
        }
        onSort={sortBy}
      />
      <Pager
        page={request.skip ?? 1}
        pageSize={pageSize}
        totalRows={found.totalRows}
        onPage={(skip) => search.change({ skip, rankedAt: found.rankedAt })}
      />
    </div>
  );
}

function Caption({ found }: { found: Found }): ReactElement {
  const { totalRows, correctedText: corrected, ignoredWord: word, request } = found;
  const count = fill(totalRows === 1 ? text.countOne : text.count, {
    count: formatInteger(totalRows),
  });
  return (
    <div className={`${stack} ${caption}`}>
      {corrected && (
        <Alert severity="warning">
          {word
            ? fill(text.ignored, { word, corrected })
            : fill(text.corrected, { typed: request.searchText?.trim() ?? '', corrected })}
        </Alert>
      )}
      <p className={`${spread} ${small}`}>
        <span role="status">{count}</span>
        <span className={keysHint}>{text.keys}</span>
      </p>
    </div>
  );
}

/** With the text selected, the next product's name simply replaces it. */
function returnToBox({ box }: SearchControl): void {
  box.current?.focus();
  box.current?.select();
}
