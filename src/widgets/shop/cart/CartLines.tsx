import { useStore } from '@nanostores/react';
import { ShoppingCart, Trash2 } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { editLine } from '../../../core/cart/edits';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { priceLine, unitsToBill } from '../../../core/rules/price';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Button } from '../../ui/Button';
import { LocalTable } from '../../ui/LocalTable';
import { Money } from '../../ui/Money';
import { Empty } from '../../ui/states';
import type { Column } from '../../ui/Table';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { mayEditCart, QuantityField } from '../product/QuantityField';
import { scrolling } from './cart.css';
import { cartViewText as text } from './messages';

interface CartLinesProps {
  lines: readonly Product[];
  label: string;
  empty: string;
  isPage?: boolean;
}

export function CartLines({ lines, label, empty, isPage }: CartLinesProps): ReactElement {
  const pageSize = useStore($pageSizes).cart;
  const columns = useMemo(() => lineColumns(isPage), [isPage]);
  if (lines.length === 0) return <Empty icon={ShoppingCart}>{empty}</Empty>;
  return (
    <LocalTable
      label={label}
      columns={columns}
      rows={lines}
      rowKey={(line) => line.id}
      pageSize={pageSize}
      className={isPage ? undefined : scrolling}
    />
  );
}

function lineColumns(withUnitPrice?: boolean): Column<Product>[] {
  const money = (header: string, part: 'unitPrice' | 'net'): Column<Product> => ({
    header,
    kind: 'amount',
    cell: (line) => (
      <Money pesos={toPesos(priceLine(line, line.cartUnits, unitsToBill(line))[part])} />
    ),
  });
  return [
    { header: productText.product, kind: 'title', cell: (line) => <ProductLabel product={line} /> },
    ...(withUnitPrice ? [money(text.unitPrice, 'unitPrice')] : []),
    money(text.amount, 'net'),
    { header: productText.quantity, kind: 'action', cell: lineActions },
  ];
}

function lineActions(line: Product): ReactElement {
  return (
    <>
      <QuantityField product={line} staysReminder={line.isReminder} />{' '}
      <Button
        variant="quiet"
        icon={Trash2}
        label={fill(text.remove, { product: line.productName })}
        disabled={!mayEditCart()}
        onClick={() => editLine(line, 0, { delay: 0 })}
      />
    </>
  );
}
