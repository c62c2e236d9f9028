import { Search } from 'lucide';
import type { RefObject } from 'react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { searchForCustomer } from '../../../core/contract/operator/phoneOrders';
import type { Product } from '../../../core/contract/product';
import type { SearchResult } from '../../../core/contract/search';
import { formatInteger } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { padded, small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { moneyColumn } from '../../ui/columns';
import { Field } from '../../ui/Field';
import type { Column } from '../../ui/Table';
import { useForm } from '../../ui/useForm';
import { Rows } from '../kit/Listing';
import { Panel } from '../kit/Page';
import { actionsColumn } from '../kit/staffColumns';

interface FindProductsProps {
  kunnr: string;
  inputRef: RefObject<HTMLInputElement | null>;
  onAdd(product: Product): void;
}

/** Enter searches. One exact result is added at once, and of several the first gets the focus. */
export function FindProducts({ kunnr, inputRef, onAdd }: FindProductsProps): ReactElement {
  const [found, setFound] = useState<SearchResult>();
  const results = useRef<HTMLDivElement>(null);
  const form = useForm({
    initial: { searchText: '' },
    async send({ searchText }) {
      const result = await callAsStaff(searchForCustomer, { kunnr, searchText });
      const [first] = result.rowList;
      if (first && result.totalRows === 1 && !result.correctedText) add(first);
      else setFound(result);
    },
  });
  useEffect(() => inputRef.current?.focus(), [inputRef]);
  useEffect(() => results.current?.querySelector('button')?.focus(), [found]);

  function add(product: Product): void {
    setFound(undefined);
    form.reset();
    onAdd(product);
  }

  const columns: Column<Product>[] = [
    {
      header: 'Producto',
      kind: 'title',
      cell: ({ productName, lab }) => (
        <>
          {productName} <span className={small}>{lab}</span>
        </>
      ),
    },
    { header: 'Stock', cell: (product) => <Availability product={product} /> },
    moneyColumn('Precio sin IVA', (product) => product.discountPrice),
    actionsColumn((product) => (
      <Button aria-label={`Agregar ${product.productName}`} onClick={() => add(product)}>
        Agregar
      </Button>
    )),
  ];
  return (
    <Panel>
      <form {...form.props} className={`${padded} ${stack}`}>
        <Field
          inputRef={inputRef}
          label="Buscar un producto"
          placeholder="Nombre, droga o código, y Enter"
          autoComplete="off"
          maxLength={200}
          action={
            <Button type="submit" variant="quiet" icon={Search} label="Buscar" busy={form.busy} />
          }
          {...form.field('searchText')}
        />
        {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
        {found?.correctedText && <Alert>Mostramos resultados para «{found.correctedText}».</Alert>}
        {found && found.totalRows > found.rowList.length && (
          <p className={small}>
            Los primeros {found.rowList.length} de {formatInteger(found.totalRows)}. Sumá palabras
            para afinar.
          </p>
        )}
      </form>
      <div ref={results}>
        {found && (
          <Rows
            label="Productos encontrados"
            columns={columns}
            rows={found.rowList}
            rowKey={({ id }) => id}
            empty="No encontramos ese producto."
          />
        )}
      </div>
    </Panel>
  );
}

function Availability({
  product: { retirement, noComercializa, noStock, isOffer },
}: {
  product: Product;
}): ReactElement {
  if (retirement) return <span className={small}>{retirement}</span>;
  if (noComercializa) return <Badge>No se comercializa</Badge>;
  if (noStock) return <Badge tone="warning">Sin stock</Badge>;
  return <Badge tone="success">{isOffer ? 'Hay, con oferta' : 'Hay'}</Badge>;
}
