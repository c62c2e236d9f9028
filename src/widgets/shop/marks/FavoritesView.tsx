import { StarOff } from 'lucide';
import { useMemo, useState, type ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { listFavorites } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { reportError } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { markFavorite } from '../detail/FavoriteButton';
import { ProductDialog, ProductLabel } from '../product/ProductLabel';
import { QuantityField } from '../product/QuantityField';
import { productColumns } from '../search/productColumns';
import { marksText as text } from './messages';

export function FavoritesView(): ReactElement {
  // The dialog is the list's and not a row's, as unstarring its product removes the row.
  const [opened, open] = useState<Product>();
  const columns = useMemo(
    (): Column<Product>[] =>
      productColumns().map((column) => ({
        ...column,
        sortKey: undefined,
        ...(column.kind === 'title' && {
          cell: (product) => (
            <ProductLabel
              product={product}
              details={[product.barcode, product.drug]}
              onOpen={() => open(product)}
            />
          ),
        }),
        ...(column.kind === 'action' && { cell: actions }),
      })),
    [],
  );
  return (
    <>
      <PagedTable
        source={listFavorites}
        label={text.favorites}
        columns={columns}
        rowKey={(product) => product.id}
        empty={text.noFavorites}
      />
      {opened && (
        <ProductDialog Label={ProductLabel} product={opened} onClose={() => open(undefined)} />
      )}
    </>
  );
}

function actions(product: Product): ReactElement {
  return (
    <>
      <QuantityField product={product} />{' '}
      <Button
        variant="quiet"
        icon={StarOff}
        label={fill(text.unmark, { product: product.productName })}
        disabled={$session.get()?.impersonating}
        onClick={() => markFavorite(product.id, false).catch(reportError)}
      />
    </>
  );
}
