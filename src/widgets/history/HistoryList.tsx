import { useStore } from '@nanostores/react';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Endpoint } from '../../core/contract/endpoint';
import { exportOf, type ListFilters } from '../../core/contract/listFilters';
import { fill } from '../../core/messages';
import { formatDate } from '../../core/rules/format';
import { DEFAULT_SETTINGS, type Direction } from '../../core/rules/userSettings';
import { $userSettings } from '../../core/stores/userSettings';
import { ALL_BRANCHES, withBranchColumn } from '../ui/branches';
import { BranchFilter } from '../ui/BranchFilter';
import { DateRange, rangeIn } from '../ui/DateRange';
import { DownloadButton } from '../ui/DownloadButton';
import { FilterBar, TextFilter } from '../ui/FilterBar';
import { PagedTable, type List } from '../ui/PagedTable';
import { Loading } from '../ui/states';
import type { Column } from '../ui/Table';
import { useViewState } from '../ui/useViewState';
import { historyText as text } from './messages';
import { storedOrder, storeOrders, type OrderSetting } from './storedOrder';

/** What a view is told by whatever shows it. */
export interface ViewProps {
  label: string;
  /** The pharmacy or branch whose history it is. */
  kunnr?: string;
  /** It is that of the user's pharmacy and all its branches instead. */
  allBranches?: true;
  onBranch(kunnr: string): void;
  /** The number of the document whose detail is open. */
  opened?: string;
  /** Whose it is, for a number that means something only with its pharmacy. */
  openedOf?: string;
  onOpen(number?: string, of?: string): void;
}

interface HistoryListProps<Row> extends ViewProps {
  source: Endpoint<ListFilters, List<Row>>;
  columns: readonly Column<Row>[];
  rowKey(row: Row): string;
  placeholder: string;
  /** Its rows name no branch, so it cannot show them all together. */
  isPerBranch?: boolean;
  /** The user's setting for which end comes first. */
  orderSetting?: OrderSetting;
  /** The user's setting for the longest range. */
  rangeSetting?: 'rangoMaxDiasHistorialFacturas';
  /** How many days it starts with. */
  days?: number;
  detail?(number: string, close: () => void): ReactNode;
}

const DEFAULT_DAYS = 30;

/** One history: its filters and export, its table, and the detail that is open. */
export function HistoryList<Row extends object>(props: HistoryListProps<Row>): ReactElement {
  const { label, kunnr, onBranch, opened, onOpen, source, columns, rowKey, placeholder } = props;
  const { orderSetting, rangeSetting, days = DEFAULT_DAYS, detail, isPerBranch } = props;
  const allBranches = isPerBranch ? undefined : props.allBranches;
  const saved = useStore($userSettings);
  const [chosen, choose] = useViewState();
  const exporting = useMemo(() => exportOf(source), [source]);
  const dialog = opened && detail?.(opened, () => onOpen());

  useEffect(() => saved.data && storeOrders(saved.data), [saved.data]);

  // If the settings cannot be had, the list still shows, with the defaults.
  const maxDays = rangeSetting && (saved.data ?? DEFAULT_SETTINGS)[rangeSetting];
  const knownOrder = orderSetting ? (saved.data?.[orderSetting] ?? storedOrder(orderSetting)) : 'D';
  const order: Direction =
    (['A', 'D'] as const).find((one) => one === chosen.order) ?? knownOrder ?? 'D';
  const waitsForSettings = saved.loading && !saved.data && (!knownOrder || !!rangeSetting);
  const input = {
    ...rangeIn(chosen, Math.min(days, maxDays ?? days)),
    order,
    searchText: chosen.q,
    kunnr,
    allBranches,
  };
  const said = {
    text: input.searchText ?? '',
    from: formatDate(input.from),
    to: formatDate(input.to),
  };

  return (
    <>
      <FilterBar>
        <TextFilter placeholder={placeholder} value={chosen.q} onChange={(q) => choose({ q })} />
        <DateRange value={input} maxDays={maxDays} onChange={choose} />
        <BranchFilter
          value={allBranches ? ALL_BRANCHES : kunnr}
          offersAll={!isPerBranch}
          onChange={onBranch}
        />
        <DownloadButton source={exporting} input={input} />
      </FilterBar>
      {waitsForSettings ? (
        <Loading />
      ) : (
        <PagedTable
          label={label}
          source={source}
          input={input}
          columns={withBranchColumn(columns, allBranches)}
          rowKey={rowKey}
          sort={{ key: 'date', descending: input.order === 'D' }}
          onSort={({ descending }) => choose({ order: descending ? 'D' : 'A' })}
          empty={fill(said.text ? text.emptySearch : text.empty, said)}
        />
      )}
      {dialog}
    </>
  );
}
