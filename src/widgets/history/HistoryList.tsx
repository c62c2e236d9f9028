import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Endpoint } from '../../core/contract/endpoint';
import { exportOf, type ListFilters } from '../../core/contract/listFilters';
import { fill } from '../../core/messages';
import { formatDate } from '../../core/rules/format';
import { DEFAULT_SETTINGS, type Direction } from '../../core/rules/userSettings';
import { $userSettings } from '../../core/stores/userSettings';
import { BranchFilter } from '../ui/BranchFilter';
import { DateRange, lastDays, type Days } from '../ui/DateRange';
import { DownloadButton } from '../ui/DownloadButton';
import { FilterBar, TextFilter } from '../ui/FilterBar';
import { PagedTable, type List } from '../ui/PagedTable';
import { Loading } from '../ui/states';
import type { Column } from '../ui/Table';
import { useLive } from '../ui/useLive';
import { historyText as text } from './messages';
import { storedOrder, storeOrders, type OrderSetting } from './storedOrder';

/** What a view is told by whatever shows it. */
export interface ViewProps {
  label: string;
  /** The pharmacy or branch whose history it is. */
  kunnr?: string;
  onBranch(kunnr: string): void;
  /** The number of the document whose detail is open. */
  opened?: string;
  onOpen(number?: string): void;
}

interface HistoryListProps<Row> extends ViewProps {
  source: Endpoint<ListFilters, List<Row>>;
  columns: readonly Column<Row>[];
  rowKey(row: Row): string;
  placeholder: string;
  /** The user's setting for which end comes first. */
  orderSetting?: OrderSetting;
  /** The user's setting for the longest range. */
  rangeSetting?: 'rangoMaxDiasHistorialFacturas';
  /** How many days it starts with. */
  days?: number;
  detail?(number: string, close: () => void): ReactNode;
}

type Filters = Partial<Days> & Pick<ListFilters, 'searchText' | 'order'>;

const DEFAULT_DAYS = 30;

/** One history: its filters and export, its table, and the detail that is open. */
export function HistoryList<Row>(props: HistoryListProps<Row>): ReactElement {
  useSignals();
  const { label, kunnr, onBranch, opened, onOpen, source, columns, rowKey, placeholder } = props;
  const { orderSetting, rangeSetting, days = DEFAULT_DAYS, detail } = props;
  const saved = useStore($userSettings);
  const revision = useLive('orders');
  const chosen = useSignal<Filters>({});
  const exporting = useMemo(() => exportOf(source), [source]);
  const dialog = opened && detail?.(opened, () => onOpen());

  useEffect(() => saved.data && storeOrders(saved.data), [saved.data]);

  // If the settings cannot be had, the list still shows, with the defaults.
  const maxDays = rangeSetting && (saved.data ?? DEFAULT_SETTINGS)[rangeSetting];
  const knownOrder = orderSetting ? (saved.data?.[orderSetting] ?? storedOrder(orderSetting)) : 'D';
  const order: Direction = knownOrder ?? 'D';
  const waitsForSettings = saved.loading && !saved.data && (!knownOrder || !!rangeSetting);
  const input = { ...lastDays(Math.min(days, maxDays ?? days)), order, ...chosen.value, kunnr };
  const choose = (filters: Filters): void => void (chosen.value = { ...chosen.value, ...filters });
  const said = {
    text: input.searchText ?? '',
    from: formatDate(input.from),
    to: formatDate(input.to),
  };

  return (
    <>
      <FilterBar>
        <TextFilter placeholder={placeholder} onChange={(searchText) => choose({ searchText })} />
        <DateRange
          value={input}
          maxDays={maxDays}
          onChange={({ from, to }) => choose({ from, to })}
        />
        <BranchFilter value={kunnr} onChange={onBranch} />
        <DownloadButton source={exporting} input={input} />
      </FilterBar>
      {waitsForSettings ? (
        <Loading />
      ) : (
        <PagedTable
          label={label}
          source={source}
          input={input}
          columns={columns}
          rowKey={rowKey}
          revision={revision}
          sort={{ key: 'date', descending: input.order === 'D' }}
          onSort={({ descending }) => choose({ order: descending ? 'D' : 'A' })}
          empty={fill(said.text ? text.emptySearch : text.empty, said)}
        />
      )}
      {dialog}
    </>
  );
}
