import type { ReactElement } from 'react';
import {
  getProductPrices,
  searchPriceChanges,
  type Price,
  type PriceChange,
} from '../../../core/contract/priceHistory';
import { fill } from '../../../core/messages';
import { MAX_RANGE_DAYS } from '../../../core/rules/dayRange';
import { formatDate, formatMoney, formatPercent } from '../../../core/rules/format';
import { Badge } from '../../ui/Badge';
import { Chart } from '../../ui/Chart';
import { moneyColumn } from '../../ui/columns';
import { Money } from '../../ui/Money';
import { Empty } from '../../ui/states';
import type { Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { DetailDialog, type DetailProps } from '../DetailDialog';
import { HistoryList, type ViewProps } from '../HistoryList';
import { LinesTable } from '../LinesTable';
import { historyText as text } from '../messages';
import { dateColumn, Note, Opener } from '../parts';

function priceColumns(): Column<Price>[] {
  return [
    {
      header: text.previousPvp,
      kind: 'amount',
      cell: ({ previousPvp }) => (previousPvp === null ? '—' : <Money pesos={previousPvp} />),
    },
    moneyColumn(text.pvp, (price) => price.pvp),
    {
      header: text.change,
      kind: 'amount',
      cell: ({ change }) =>
        change === null ? (
          <Badge>{text.firstPrice}</Badge>
        ) : (
          <Badge
            tone={change > 0 ? 'warning' : 'success'}
          >{`${change > 0 ? '+' : ''}${formatPercent(change)}`}</Badge>
        ),
    },
  ];
}

export function PricesView(view: ViewProps): ReactElement {
  return (
    <HistoryList<PriceChange>
      {...view}
      isPerBranch
      source={searchPriceChanges}
      days={MAX_RANGE_DAYS}
      placeholder={text.findProduct}
      rowKey={(price) => `${price.idProduct} ${price.day}`}
      columns={[
        {
          header: text.product,
          kind: 'title',
          cell: ({ idProduct, productName, lab, barcode }) => (
            <>
              <Opener onClick={() => view.onOpen(idProduct)}>{productName}</Opener>
              <Note parts={[lab, barcode]} />
            </>
          ),
        },
        dateColumn((price) => price.day),
        ...priceColumns(),
        moneyColumn(text.yourPrice, (price) => price.discountPrice),
      ]}
      detail={(number, close) => <PricesDialog key={number} number={number} onClose={close} />}
    />
  );
}

function PricesDialog({ number, onClose }: DetailProps): ReactElement {
  return (
    <DetailDialog
      title={text.prices}
      from={useCall(getProductPrices, { idProduct: number })}
      onClose={onClose}
    >
      {({ productName, lab, barcode, prices }) => {
        const [first, last] = [prices[0], prices.at(-1)];
        if (!first || !last) return <Empty>{text.noPrices}</Empty>;
        const label = fill(text.priceChart, {
          product: productName,
          first: formatMoney(first.pvp),
          from: formatDate(first.day),
          last: formatMoney(last.pvp),
          to: formatDate(last.day),
        });
        const points = prices.map(({ day, pvp }) => ({
          label: formatDate(day),
          value: pvp,
          at: Date.parse(day),
        }));
        const date: Column<Price> = {
          header: text.date,
          kind: 'title',
          cell: ({ day }) => formatDate(day),
        };
        return (
          <>
            <div>
              <h3>{productName}</h3>
              <Note parts={[lab, barcode]} />
            </div>
            <Chart kind="steps" label={label} points={points} />
            <LinesTable
              label={text.prices}
              columns={[date, ...priceColumns()]}
              rows={[...prices].reverse()}
            />
          </>
        );
      }}
    </DetailDialog>
  );
}
