import { useSignal } from '@preact/signals-react';
import { toApiError, type ApiError } from '../../core/api/ApiError';

interface Action {
  busy?: boolean;
  error?: ApiError;
  /** Does nothing while earlier work runs, however many clicks. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** A button's work, and the refusal to show beside it. Call `useSignals` first. */
export function useAction(): Action {
  const state = useSignal<Omit<Action, 'run'>>({});
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (state.value.busy) return;
    state.value = { busy: true };
    state.value = await work().then(
      () => ({}),
      (error: unknown) => ({ error: toApiError(error) }),
    );
  }
  return { ...state.value, run };
}
