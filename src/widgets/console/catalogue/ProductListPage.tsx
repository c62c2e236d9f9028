import type { ReactElement } from 'react';
import { searchAllProducts, type ListedProduct } from '../../../core/contract/operator/products';
import { formatInteger } from '../../../core/rules/format';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { FilterBar, TextFilter } from '../../ui/FilterBar';
import { Money } from '../../ui/Money';
import type { Column } from '../../ui/Table';
import { useViewState } from '../../ui/useViewState';
import { Listing } from '../kit/Listing';
import { useMay } from '../kit/me';
import { Page, Panel } from '../kit/Page';
import { RecordLink, To } from '../kit/places';

export function nameProduct({ name, presentation }: ListedProduct): string {
  return `${name} ${presentation}`.trim();
}

const COLUMNS: Column<ListedProduct>[] = [
  {
    header: 'Producto',
    kind: 'title',
    cell: (product) => (
      <>
        <RecordLink kind="product" id={product.idProduct}>
          {nameProduct(product)}
        </RecordLink>{' '}
        <span className={small}>{product.lab}</span>{' '}
        {product.isRetired && <Badge>Discontinuado</Badge>}
      </>
    ),
  },
  { header: 'Código de barras', cell: ({ barcode }) => barcode ?? '—' },
  {
    header: 'Stock',
    kind: 'amount',
    cell: ({ stock }) => (stock === null ? '—' : formatInteger(stock)),
  },
  {
    header: 'PVP',
    kind: 'amount',
    cell: ({ price }) => (price === null ? 'Sin precio' : <Money pesos={price} />),
  },
];

export function ProductListPage(): ReactElement {
  const [{ q }, change] = useViewState();
  const may = useMay();
  return (
    <Page
      title="Productos"
      actions={
        <>
          <To href="/duplicates">Duplicados</To>
          {may('catalogue.edit') && (
            <To href="/imports?kind=products">Cargar una lista de precios</To>
          )}
        </>
      }
    >
      <Panel>
        <FilterBar>
          <TextFilter
            placeholder="Nombre, droga, laboratorio o código"
            value={q}
            onChange={(text) => change({ q: text })}
          />
        </FilterBar>
        <Listing
          label="Productos"
          source={searchAllProducts}
          input={{ searchText: q }}
          columns={COLUMNS}
          rowKey={({ idProduct }) => idProduct}
          empty="No hay productos para mostrar."
        />
      </Panel>
    </Page>
  );
}
