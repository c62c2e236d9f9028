/**
 * `@preact/signals-react` on Preact: a component renders again when a signal that it read changes.
 * The official adapter also binds signals straight to the DOM, which costs 1.2 kB and React cannot do.
 */
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { options, type Component, type VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';

export { batch, computed, effect, signal, untracked } from '@preact/signals-core';

/** An effect, by the short names that signals-core keeps stable for its adapters. */
interface Watcher {
  /** Starts recording reads, and returns the function that stops. */
  S(): () => void;
  /** Called when something that was read has changed. */
  c(): void;
  dispose(): void;
}

type Rendered = VNode & { __c?: Component & { watcher?: Watcher } };

let stopRecording: (() => void) | undefined;

function record(component?: Rendered['__c']): void {
  stopRecording?.();
  stopRecording = component && (component.watcher ??= watcherOf(component)).S();
}

function watcherOf(component: Component): Watcher {
  const created: unknown[] = [];
  effect(function () {
    created.push(this);
  });
  return Object.assign(created[0] as Watcher, { c: () => component.forceUpdate() });
}

function before(hook: string, run: (vnode: Rendered) => void): void {
  const hooks = options as Record<
    string,
    ((vnode: Rendered, ...rest: unknown[]) => void) | undefined
  >;
  const next = hooks[hook];
  hooks[hook] = (vnode, ...rest) => {
    run(vnode);
    next?.(vnode, ...rest);
  };
}

// Preact's names for "about to render" and "threw".
before('__r', (vnode) => record(vnode.__c));
before('__e', () => record());
before('diffed', () => record());
before('unmount', (vnode) => vnode.__c?.watcher?.dispose());

/** Every render is recorded already. */
export function useSignals(): void {}

export function useSignal<Value>(value: Value): Signal<Value> {
  return useMemo(() => signal(value), []);
}

function useLatest<Value>(value: Value): { current: Value } {
  return Object.assign(useRef(value), { current: value });
}

export function useComputed<Value>(compute: () => Value): ReadonlySignal<Value> {
  const latest = useLatest(compute);
  return useMemo(() => computed(() => latest.current()), [latest]);
}

export function useSignalEffect(run: () => void | (() => void)): void {
  const latest = useLatest(run);
  useEffect(() => effect(() => latest.current()), [latest]);
}
