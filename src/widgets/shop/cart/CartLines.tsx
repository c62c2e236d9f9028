import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ShoppingCart, Trash2 } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import { editLine } from '../../../core/cart/edits';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { pageOf, totalPages } from '../../../core/rules/paging';
import { priceLine } from '../../../core/rules/price';
import { $pageSizes } from '../../../core/stores/pageSizes';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { Table, type Column } from '../../ui/Table';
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
  useSignals();
  const pageSize = useStore($pageSizes).cart;
  const chosenPage = useSignal(1);
  const page = Math.min(chosenPage.value, totalPages(lines.length, pageSize));
  const columns = useMemo(() => lineColumns(isPage), [isPage]);
  if (lines.length === 0) return <Empty icon={ShoppingCart}>{empty}</Empty>;
  return (
    <>
      <div className={isPage ? undefined : scrolling}>
        <Table
          label={label}
          columns={columns}
          rows={pageOf(lines, page, pageSize)}
          rowKey={(line) => line.id}
        />
      </div>
      <Pager
        page={page}
        pageSize={pageSize}
        totalRows={lines.length}
        onPage={(next) => (chosenPage.value = next)}
      />
    </>
  );
}

function lineColumns(withUnitPrice?: boolean): Column<Product>[] {
  const money = (header: string, part: 'unitPrice' | 'net'): Column<Product> => ({
    header,
    kind: 'amount',
    cell: (line) => <Money pesos={toPesos(priceLine(line, line.cartUnits)[part])} />,
  });
  return [
    { header: productText.product, kind: 'title', cell: (line) => <ProductLabel product={line} /> },
    ...(withUnitPrice ? [money(text.unitPrice, 'unitPrice')] : []),
    money(text.amount, 'net'),
    { header: productText.quantity, kind: 'action', cell: lineActions },
  ];
}

function lineActions(line: Product): ReactElement {
  const disabled = !mayEditCart();
  return (
    <>
      {line.isReminder && !line.noStock && (
        <Button
          variant="primary"
          disabled={disabled}
          onClick={() => editLine(line, line.cartUnits, 0)}
        >
          {text.orderNow}
        </Button>
      )}{' '}
      <QuantityField product={line} />{' '}
      <Button
        variant="quiet"
        icon={Trash2}
        label={fill(text.remove, { product: line.productName })}
        disabled={disabled}
        onClick={() => editLine(line, 0, 0)}
      />
    </>
  );
}
