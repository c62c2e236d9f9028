import { showToast } from '../stores/toasts';
import { TYPING_PAUSE } from '../timers';

/** The product whose quantity is being typed, and what to say of it if no more digits come. */
let typing: { id: string; timer: ReturnType<typeof setTimeout>; warnings?: string[] } | undefined;

/** The 1 of 12 is below a minimum of 5, so warnings wait until the number is whole. */
export function holdWarnings(id: string): void {
  clearTimeout(typing?.timer);
  typing = { id, timer: setTimeout(releaseWarnings, TYPING_PAUSE) };
}

export function releaseWarnings(): void {
  clearTimeout(typing?.timer);
  show(typing?.warnings ?? []);
  typing = undefined;
}

/** Shows what the quantity rules say of a product's line, now or once its quantity is typed. */
export function warnOf(id: string, warnings: string[]): void {
  if (typing?.id === id) typing.warnings = warnings;
  else show(warnings);
}

function show(warnings: readonly string[]): void {
  for (const warning of warnings) showToast(warning, 'warning');
}
