/** The history is the one list that outlives the page: it shows at once, and is then asked for again. */
import { atom, computed } from 'nanostores';
import { ApiError, toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $kunnr, $session } from '../auth/session';
import type { OutputOf } from '../contract/endpoint';
import {
  deleteReturn,
  searchReturns,
  type HistoryFilters,
  type PastReturn,
} from '../contract/returns';
import { markChanged } from '../realtime/revisions';
import { totalPages } from '../rules/paging';
import { settings } from '../settings';
import { readStored, writeStored } from '../storage';
import { onAccountChange } from '../stores/onAccountChange';
import { $pageSizes } from '../stores/pageSizes';
import { remoteStore, type RemoteStore } from '../stores/remote';
import { showToast } from '../stores/toasts';
import { returnsText as text } from './messages';

type List = OutputOf<typeof searchReturns>;
type HistoryQuery = HistoryFilters & { page: number };

interface Kept {
  query: HistoryQuery;
  list?: List;
  format?: number;
}

/** Raise it when a row's fields change, so that rows stored before are asked for again. */
const FORMAT = 1;

const $keptNow = atom<Partial<Record<string, Kept>>>({});
onAccountChange(() => $keptNow.set({}));

function storageName(): string {
  return `returnHistory:${$session.get()?.userId}:${$kunnr.get()}`;
}

function keep(name: string, kept: Kept): void {
  $keptNow.set({ ...$keptNow.get(), [name]: kept });
  // A host's own tokens have no sign-out that would clear it.
  if (!settings.getAccessToken) writeStored(name, kept);
}

/** The filters and page last asked for, and their rows if those came. */
export const $keptHistory = computed([$keptNow, $kunnr], (keptNow) => {
  const kept = keptNow[storageName()] ?? readStored<Kept>(storageName());
  return {
    query: kept?.query ?? { page: 1 },
    list: kept?.format === FORMAT ? kept.list : undefined,
  };
});

async function loadHistory(): Promise<List> {
  const name = storageName();
  const { query } = $keptHistory.get();
  const { page, ...filters } = query;
  const pageSetting = { PageIndex: page, PageSize: $pageSizes.get().list };
  const list = await call(searchReturns, {
    ...filters,
    historicalReturn: { idClient: '' },
    pageSetting,
  });
  if (name !== storageName() || JSON.stringify(query) !== JSON.stringify($keptHistory.get().query))
    return list;
  const lastPage = totalPages(list.totalRows, pageSetting.PageSize);
  if (page > lastPage) askHistory({ page: lastPage });
  else keep(name, { query, list, format: FORMAT });
  return list;
}

export const $history: RemoteStore<List> = remoteStore(loadHistory, {
  follows: ['returns'],
  whileUsed: () => $pageSizes.listen(() => void $history.reload()),
});

/** A change of filter goes back to the first page. */
export function askHistory(change: Partial<HistoryQuery>): void {
  keep(storageName(), { query: { ...$keptHistory.get().query, page: 1, ...change } });
  void $history.reload();
}

export async function deleteRequest({
  orderNumber,
  auartReturn,
  kunnr,
}: PastReturn): Promise<void> {
  try {
    await call(deleteReturn, { orderNumber, type: auartReturn, kunnr });
    showToast(text.deleted, 'success');
  } catch (thrown) {
    const error = toApiError(thrown);
    throw error.statusCode === 400 ? new ApiError(400, error.code, text.notDeleted) : error;
  } finally {
    markChanged('returns');
  }
}
