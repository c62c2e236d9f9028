import type { ReactNode } from 'react';
import { Failure, Loading } from './states';
import type { Called } from './useCall';

interface LoadedProps<Data> {
  from: Called<Data>;
  children(data: Data): ReactNode;
}

/** A call's data once it is there, and its loading or failed state until then. */
export function Loaded<Data>({ from, children }: LoadedProps<Data>): ReactNode {
  if (from.data !== undefined) return children(from.data);
  return from.error ? <Failure message={from.error.message} onRetry={from.reload} /> : <Loading />;
}
