import { useStore } from '@nanostores/react';
import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import type { Goods } from '../../core/contract/returns';
import { fill } from '../../core/messages';
import { mayReturn, RETURN_CARTS } from '../../core/returns/carts';
import { unitsInCart } from '../../core/returns/lineDraft';
import { formatDate } from '../../core/rules/format';
import { toCentavos, toPesos } from '../../core/rules/money';
import { creditFor, type ReturnKind } from '../../core/rules/returns';
import { Badge } from '../ui/Badge';
import { small } from '../ui/base.css';
import { Button } from '../ui/Button';
import { countColumn, moneyColumn } from '../ui/columns';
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
    countColumn(text.available, (goods) => goods.available),
    moneyColumn(text.unitCredit, (goods) => creditOfUnits(goods, 1)),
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
    countColumn(text.invoiced, (goods) => goods.invoiced),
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
