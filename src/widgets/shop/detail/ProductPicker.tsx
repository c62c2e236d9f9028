import { useStore } from '@nanostores/react';
import { useState, type ReactElement } from 'react';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { createSearch } from '../../../core/search/createSearch';
import { SEARCH_DEBOUNCE } from '../../../core/timers';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Money } from '../../ui/Money';
import { Pager } from '../../ui/Pager';
import { Table, type Column } from '../../ui/Table';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { searchText } from '../search/messages';
import { flush } from './detail.css';
import { detailText as text } from './messages';

type Pick = (product: Product) => void;

const PAGE_SIZE = 6;

/** A search whose rows are for choosing one product, not for buying. */
export function ProductPicker({
  initial = '',
  onPick,
}: {
  initial?: string;
  onPick: Pick;
}): ReactElement {
  const [search] = useState(() => createSearch({ searchText: initial, take: PAGE_SIZE }));
  const request = useStore(search.$request);
  const { data, error } = useStore(search.$results);
  return (
    <>
      <Field
        type="search"
        data-takes-scans
        label={text.find}
        placeholder={searchText.placeholder}
        maxLength={200}
        value={request.searchText ?? ''}
        onChange={(typed) => search.change({ searchText: typed }, SEARCH_DEBOUNCE)}
      />
      {error && <Alert severity="error">{error.message}</Alert>}
      {data?.totalRows === 0 && <p role="status">{searchText.notFound}</p>}
      {data?.correctedText && (
        <Alert severity="warning">
          {fill(searchText.corrected, {
            typed: data.request.searchText ?? '',
            corrected: data.correctedText,
          })}
        </Alert>
      )}
      {!!data?.totalRows && (
        <div>
          <ProductChoices products={data.rowList} onPick={onPick} />
          <div className={flush}>
            <Pager
              page={request.skip ?? 1}
              pageSize={PAGE_SIZE}
              totalRows={data.totalRows}
              onPage={(skip) => search.change({ skip })}
            />
          </div>
        </div>
      )}
    </>
  );
}

export function ProductChoices({
  products,
  onPick,
}: {
  products: readonly Product[];
  onPick: Pick;
}): ReactElement {
  const columns: Column<Product>[] = [
    {
      header: productText.product,
      kind: 'title',
      cell: (product) => (
        <ProductLabel product={product} details={[product.lab, product.barcode]} />
      ),
    },
    {
      header: text.price,
      kind: 'amount',
      cell: (product) => (product.noComercializa ? '—' : <Money pesos={product.discountPrice} />),
    },
    { kind: 'action', ...pickColumn(onPick) },
  ];
  return (
    <div className={flush}>
      <Table
        label={searchText.results}
        columns={columns}
        rows={products}
        rowKey={(product) => product.id}
      />
    </div>
  );
}

export function pickColumn(onPick: Pick): Column<Product> {
  return {
    header: text.choose,
    cell: (product) => (
      <Button
        aria-label={fill(text.chooseProduct, { product: product.productName })}
        onClick={() => onPick(product)}
      >
        {text.choose}
      </Button>
    ),
  };
}
