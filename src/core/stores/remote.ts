import { atom, onMount, type WritableAtom } from 'nanostores';
import { toApiError, type ApiError } from '../api/ApiError';
import { $kunnr, $session } from '../auth/session';
import type { Topic } from '../contract/hub';
import { emit, together } from '../events';
import { whenChanged } from '../realtime/revisions';
import { OUTAGE_RETRY } from '../timers';

/** The state of something asked of the gateway. While loading, the previous data stays. */
export interface Remote<Data> {
  loading: boolean;
  error?: ApiError;
  data?: Data;
}

export interface RemoteStore<Data> extends WritableAtom<Remote<Data>> {
  /** Asks again. Never rejects: the outcome goes in the store. */
  reload(): Promise<void>;
  /** As `reload`, without showing that it is loading. */
  refresh(): Promise<void>;
}

interface RemoteOptions {
  /** Starts what should run while the store is on screen, and returns what stops it. */
  whileUsed?: () => () => void;
  /** The topics after which it asks again, in the background. */
  follows?: readonly Topic[];
  /** Keeps the data through an outage, for what the user is still working on. */
  keepsData?: boolean;
}

/**
 * A store of one pharmacy's data. It loads when first used, starts afresh when the user or the
 * branch changes, and retries by itself through an outage. A late reply never replaces a newer one.
 */
export function remoteStore<Data>(
  load: () => Promise<Data | undefined> | undefined,
  { whileUsed, follows = [], keepsData }: RemoteOptions = {},
): RemoteStore<Data> {
  const $remote = atom<Remote<Data>>({ loading: true });
  let latest = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function abandon(): number {
    clearTimeout(retry);
    return ++latest;
  }

  async function ask(quietly: boolean): Promise<void> {
    const turn = abandon();
    if (!quietly) $remote.set({ loading: true, data: $remote.value.data });
    try {
      const data = $kunnr.get() ? await load() : undefined;
      if (turn === latest) $remote.set({ loading: false, data });
    } catch (thrown) {
      if (turn !== latest) return;
      const error = toApiError(thrown);
      // A failed refresh keeps the data, as the input has not changed.
      const isKept = keepsData || !$remote.value.loading;
      const data = isKept && error.isOutage ? $remote.value.data : undefined;
      $remote.set({ loading: false, error, data });
      if (!quietly) emit('error', { code: error.code, message: error.message });
      // A call can fail before the view that caused it has subscribed, so listeners are counted later.
      if (error.isOutage) retry = setTimeout(() => $remote.lc && ask(true), OUTAGE_RETRY);
    }
  }

  onMount($remote, () =>
    together(
      $kunnr.subscribe(() => {
        $remote.set({ loading: true });
        void ask(false);
      }),
      // While the session is in use, it follows other tabs and keeps the hub connected.
      $session.listen(() => undefined),
      whenChanged(follows, () => ask(true)),
      abandon,
      ...(whileUsed ? [whileUsed()] : []),
    ),
  );
  return Object.assign($remote, { reload: () => ask(false), refresh: () => ask(true) });
}
