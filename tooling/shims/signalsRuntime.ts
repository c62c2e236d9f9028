/** Stands in for `@preact/signals-react/runtime` on Preact, which tracks signals by itself. */
export function useSignals(): void {}
