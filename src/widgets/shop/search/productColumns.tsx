import type { ReactNode } from 'react';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { formatPercent } from '../../../core/rules/format';
import { small } from '../../ui/base.css';
import { Money } from '../../ui/Money';
import type { Column } from '../../ui/Table';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { QuantityField } from '../product/QuantityField';
import { searchText } from './messages';

/** The columns of any list of products to buy from. */
export function productColumns(onLeave?: () => void): Column<Product>[] {
  return [
    {
      header: productText.product,
      kind: 'title',
      sortKey: 'DES',
      cell: (product) => (
        <ProductLabel product={product} details={[product.barcode, product.drug]} />
      ),
    },
    { header: searchText.lab, kind: 'detail', sortKey: 'LAB', cell: (product) => product.lab },
    { header: searchText.pvp, kind: 'amount', sortKey: 'PVP', cell: retailPrice },
    { header: searchText.price, kind: 'amount', cell: ownPrice },
    {
      header: productText.quantity,
      kind: 'action',
      cell: (product) => <QuantityField product={product} onLeave={onLeave} />,
    },
  ];
}

function retailPrice({ noComercializa, pvp, isPricesuggested }: Product): ReactNode {
  if (noComercializa) return '—';
  return (
    <>
      <Money pesos={pvp} />
      {isPricesuggested && <div className={small}>{searchText.suggested}</div>}
    </>
  );
}

function ownPrice({ noComercializa, discountPrice, tax }: Product): ReactNode {
  if (noComercializa) return '—';
  return (
    <>
      <strong>
        <Money pesos={discountPrice} />
      </strong>
      {tax > 0 && (
        <div className={small}>{fill(searchText.plusTax, { tax: formatPercent(tax) })}</div>
      )}
    </>
  );
}
