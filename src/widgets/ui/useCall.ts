import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { call, type CallInput } from '../../core/api/call';
import type { Endpoint } from '../../core/contract/endpoint';
import { remoteStore, type Remote } from '../../core/stores/remote';

export interface Called<Output> extends Remote<Output> {
  reload(): Promise<void>;
}

/** A reading call's state. It asks again when the input's value, the user or the branch changes. */
export function useCall<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: CallInput<Input>,
): Called<Output> {
  const key = JSON.stringify([endpoint.path, input]);
  const [asked] = useState({ key, endpoint, input });
  const [$remote] = useState(() => remoteStore(() => call(asked.endpoint, asked.input)));
  useEffect(() => {
    if (asked.key === key) return;
    // Rows of another call have another shape, so they must not linger while this one loads.
    if (asked.endpoint !== endpoint) $remote.set({ loading: true });
    Object.assign(asked, { key, endpoint, input });
    void $remote.reload();
  });
  const remote = useStore($remote);
  return { ...(asked.endpoint === endpoint ? remote : { loading: true }), reload: $remote.reload };
}
