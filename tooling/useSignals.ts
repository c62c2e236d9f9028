/** React has to be told which components read signals. On Preact, `@preact/signals` watches them all. */
import '@preact/signals';

export function useSignals(): void {}
