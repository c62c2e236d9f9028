/** In milliseconds. */
export const HTTP_TIMEOUT = 50_000;
export const CART_DEBOUNCE = 500;
export const SEARCH_DEBOUNCE = 120;
export const TOAST_DURATION = 3500;
export const STATUS_POLL = 120_000;
export const CUTOFF_CHECK = 120_000;
export const TOKEN_REFRESH = 2_700_000;
/** The hub connects this much later, so that it does not slow the first paint or the first data. */
export const HUB_DELAY = 1000;
export const OUTAGE_RETRY = 3000;
/** An edit that has waited this long is shown as unsaved, and nothing else waits for it any longer. */
export const MAX_SAVE_WAIT = 2000;
/** After this long with no key, a quantity is taken to be typed in full. */
export const TYPING_PAUSE = 3000;

export function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Starts a repeating timer and returns the function that stops it. */
export function every(period: number, run: () => void): () => void {
  const timer = setInterval(run, period);
  return () => clearInterval(timer);
}
