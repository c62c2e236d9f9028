import type { ReactNode } from 'react';
import type { Product } from '../../../core/contract/product';
import type { FoundProduct } from '../../../core/contract/search';
import { fill } from '../../../core/messages';
import { formatDate, formatPercent } from '../../../core/rules/format';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Money } from '../../ui/Money';
import type { Column } from '../../ui/Table';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { QuantityField } from '../product/QuantityField';
import { searchText } from './messages';
import { labName, oneLine } from './search.css';

/** The columns of any list of products to buy from. */
export function productColumns(onLeave?: () => void): Column<FoundProduct>[] {
  return [
    {
      header: productText.product,
      kind: 'title',
      sortKey: 'DES',
      cell: label,
    },
    { header: searchText.lab, kind: 'detail', sortKey: 'LAB', cell: laboratory },
    { header: searchText.pvp, kind: 'amount', sortKey: 'PVP', cell: retailPrice },
    { header: searchText.price, kind: 'amount', cell: ownPrice },
    {
      header: productText.quantity,
      kind: 'action',
      cell: (product) => <QuantityField product={product} onLeave={onLeave} />,
    },
  ];
}

function label(product: FoundProduct): ReactNode {
  const { drug, lastPurchase: last } = product;
  return (
    <ProductLabel product={product} details={[drug]} className={oneLine}>
      {last && (
        <Badge tone="accent">
          {fill(searchText.bought, { units: last.units, day: formatDate(last.day).slice(0, 5) })}
        </Badge>
      )}
    </ProductLabel>
  );
}

function laboratory({ lab }: Product): ReactNode {
  return (
    <div className={labName} title={lab}>
      {lab}
    </div>
  );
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
