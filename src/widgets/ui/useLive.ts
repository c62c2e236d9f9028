import { useStore } from '@nanostores/react';
import type { Topic } from '../../core/contract/hub';
import { $revisions } from '../../core/realtime/revisions';

/** A number that grows whenever the gateway says that a topic changed: a `PagedTable`'s `revision`. */
export function useLive(topic: Topic): number {
  const revisions = useStore($revisions);
  return (revisions[topic] ?? 0) + revisions.all;
}
