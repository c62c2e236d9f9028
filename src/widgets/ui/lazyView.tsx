import { atom } from 'nanostores';
import { useEffect, useLayoutEffect, useState, type ComponentType, type ReactNode } from 'react';
import { emit } from '../../core/events';
import { uiText } from './messages';
import { Failure } from './states';

interface LazyView<Props> {
  (props: Props): ReactNode;
  /** Fetches the code ahead of its first use. */
  preload(): void;
}

/** A component whose code is fetched when first shown. Unlike `lazy`, a failure can be retried. */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: ReactNode,
): LazyView<Props> {
  const $code = atom<{ View?: ComponentType<Props>; failed?: boolean }>({});
  let isAsked = false;

  function preload(): void {
    if (isAsked) return;
    isAsked = true;
    $code.set({});
    load().then(
      (View) => $code.set({ View }),
      () => {
        isAsked = false;
        $code.set({ failed: true });
        emit('error', { code: 'chunk_failed', message: uiText.notLoaded });
      },
    );
  }

  function Lazy(props: Props): ReactNode {
    const [{ View, failed }, setCode] = useState($code.get());
    // `useStore` would start listening only after the next paint.
    useLayoutEffect(() => $code.subscribe((code) => setCode(code)), []);
    useEffect(preload, []);
    if (View) return <View {...props} />;
    return failed ? <Failure message={uiText.notLoaded} onRetry={preload} /> : placeholder;
  }

  return Object.assign(Lazy, { preload });
}
