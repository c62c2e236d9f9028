import { useEffect } from 'react';
import type { CallInput } from '../../core/api/call';
import type { Endpoint } from '../../core/contract/endpoint';
import type { Topic } from '../../core/contract/hub';
import { together } from '../../core/events';
import { whenChanged } from '../../core/realtime/revisions';
import { useCall, type Called } from './useCall';

/** As `useCall`, asking again when the gateway says that a topic changed. Keep `topics` constant. */
export function useLiveCall<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: CallInput<Input>,
  topics: readonly Topic[],
): Called<Output> {
  const called = useCall(endpoint, input);
  const { reload } = called;
  useEffect(() => together(...topics.map((topic) => whenChanged(topic, reload))), [topics, reload]);
  return called;
}
