import { signal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { emit } from '../../core/events';
import { uiText } from './messages';
import { Failure } from './states';

export interface LazyView<Props> {
  (props: Props): ReactNode;
  /** Fetches the code ahead of its first use. */
  preload(): void;
}

/** A component whose code is fetched when first shown. Unlike `lazy`, a failure can be retried. */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: ReactNode,
): LazyView<Props> {
  // A signal is watched from the render on. A store would be only after the next paint.
  const code = signal<{ View?: ComponentType<Props>; failed?: boolean }>({});
  let isAsked = false;

  function preload(): void {
    if (isAsked) return;
    isAsked = true;
    code.value = {};
    load().then(
      (View) => (code.value = { View }),
      () => {
        isAsked = false;
        code.value = { failed: true };
        emit('error', { code: 'chunk_failed', message: uiText.notLoaded });
      },
    );
  }

  function Lazy(props: Props): ReactNode {
    useSignals();
    const { View, failed } = code.value;
    useEffect(preload, []);
    if (View) return <View {...props} />;
    return failed ? <Failure message={uiText.notLoaded} onRetry={preload} /> : placeholder;
  }

  return Object.assign(Lazy, { preload });
}
