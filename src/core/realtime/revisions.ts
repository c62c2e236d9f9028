import { atom } from 'nanostores';
import type { Topic } from '../contract/hub';

/** How often each topic has changed. `all` counts the reconnections, before which any may have. */
export const $revisions = atom<Partial<Record<Topic, number>> & { all: number }>({ all: 0 });

export function markChanged(topic: Topic | 'all'): void {
  const revisions = $revisions.get();
  $revisions.set({ ...revisions, [topic]: (revisions[topic] ?? 0) + 1 });
}

/** Calls back when any of the topics changes, and returns what stops it. */
export function whenChanged(topics: readonly Topic[], react: () => unknown): () => void {
  return $revisions.listen((now, before) => {
    if (topics.some((topic) => now[topic] !== before?.[topic] || now.all !== before?.all)) react();
  });
}
