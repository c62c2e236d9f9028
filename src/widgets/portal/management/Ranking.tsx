import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { listRanking, type Ranked } from '../../../core/contract/purchases';
import { formatPercent } from '../../../core/rules/format';
import { panel } from '../../ui/base.css';
import { countColumn } from '../../ui/columns';
import { DateRange, lastDays } from '../../ui/DateRange';
import { Field } from '../../ui/Field';
import type { Column } from '../../ui/Table';
import { DEFAULT_DAYS } from './DatedReport';
import { shareBar } from './management.css';
import { text } from './messages';
import { amountColumn, Bar, Report } from './parts';

const SUBJECTS = ['products', 'laboratories'] as const;
const MEASURES = ['amount', 'units'] as const;

export function Ranking(): ReactElement {
  useSignals();
  const range = useSignal(lastDays(DEFAULT_DAYS));
  const of = useSignal<(typeof SUBJECTS)[number]>('products');
  const by = useSignal<(typeof MEASURES)[number]>('amount');
  const columns: Column<Ranked>[] = [
    {
      header: of.value === 'products' ? text.product : text.laboratory,
      kind: 'title',
      cell: ({ rank, name }) => (
        <>
          {rank}. <strong>{name}</strong>
        </>
      ),
    },
    countColumn(text.invoices, (row) => row.invoices),
    countColumn(text.units, (row) => row.units),
    amountColumn(),
    {
      header: text.share,
      kind: 'amount',
      cell: ({ share, ofFirst }) => (
        <div className={shareBar}>
          <Bar percent={ofFirst} />
          <span>{formatPercent(share)}</span>
        </div>
      ),
    },
  ];
  return (
    <div part="panel" className={panel}>
      <Report
        label={text.rankingTitle}
        source={listRanking}
        input={{ ...range.value, of: of.value, by: by.value }}
        columns={columns}
        rowKey={({ rank }) => rank}
        empty={text.nothingInRange}
      >
        <Field
          label={text.rankOf}
          options={SUBJECTS.map((key) => [key, text[key]])}
          value={of.value}
          onChange={(key) => (of.value = key as typeof of.value)}
        />
        <Field
          label={text.rankBy}
          options={MEASURES.map((key) => [key, text[key]])}
          value={by.value}
          onChange={(key) => (by.value = key as typeof by.value)}
        />
        <DateRange value={range.value} onChange={(days) => (range.value = days)} />
      </Report>
    </div>
  );
}
