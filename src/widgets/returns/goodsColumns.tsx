import { useStore } from '@nanostores/react';
import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import type { Goods } from '../../core/contract/returns';
import { fill } from '../../core/messages';
import { mayReturn, RETURN_CARTS } from '../../core/returns/carts';
import { unitsInCart } from '../../core/returns/lineDraft';
import { formatDate, formatInteger } from '../../core/rules/format';
import { toCentavos, toPesos } from '../../core/rules/money';
import { creditFor, type ReturnKind } from '../../core/rules/returns';
import { Badge } from '../ui/Badge';
import { small } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Money } from '../ui/Money';
import type { Column } from '../ui/Table';
import { GoodsLabel } from './GoodsLabel';
import { text } from './messages';

/** In pesos. */
export function creditOfUnits(goods: Goods, units: number): number {
  return toPesos(
    creditFor(units, { units: goods.invoiced, total: toCentavos(goods.invoicedTotal) }),
  );
}

export function goodsColumns(type: ReturnKind, open: (goods: Goods) => void): Column<Goods>[] {
  const billed: Column<Goods>[] = [
    { header: text.available, kind: 'amount', cell: (goods) => formatInteger(goods.available) },
    {
      header: text.unitCredit,
      kind: 'amount',
      cell: (goods) => <Money pesos={creditOfUnits(goods, 1)} />,
    },
  ];
  return [
    {
      header: text.product,
      kind: 'title',
      cell: (goods) => <GoodsLabel goods={goods} notes={[goods.lab, goods.barcode]} />,
    },
    {
      header: text.invoice,
      cell: ({ invoiceNumber, invoiceDate }) => (
        <>
          {invoiceNumber ?? text.noInvoice}
          {invoiceDate && <p className={small}>{formatDate(invoiceDate)}</p>}
        </>
      ),
    },
    { header: text.invoiced, kind: 'amount', cell: (goods) => formatInteger(goods.invoiced) },
    ...(type === 'leftovers' ? [] : billed),
    {
      header: text.actions,
      kind: 'action',
      cell: (goods) => <AddButton type={type} goods={goods} open={open} />,
    },
  ];
}

function AddButton(props: {
  type: ReturnKind;
  goods: Goods;
  open(goods: Goods): void;
}): ReactElement {
  const { type, goods, open } = props;
  useStore(RETURN_CARTS[type]);
  const units = unitsInCart(type, goods);
  return (
    <>
      {units > 0 && <Badge tone="accent">{fill(text.inCart, { units })}</Badge>}{' '}
      <Button
        icon={Plus}
        aria-label={fill(text.addOf, { product: goods.productDescription })}
        disabled={!mayReturn() || !!goods.refusal || units >= goods.available}
        onClick={() => open(goods)}
      >
        {text.add}
      </Button>
    </>
  );
}
