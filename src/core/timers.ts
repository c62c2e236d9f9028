/** In milliseconds. */
export const HTTP_TIMEOUT = 50_000;
export const CART_DEBOUNCE = 500;
export const SEARCH_DEBOUNCE = 120;
export const TOAST_DURATION = 3500;
export const STATUS_POLL = 120_000;
export const CUTOFF_CHECK = 120_000;
export const TOKEN_REFRESH = 2_700_000;
/** Leaves the first paint, and the first data, the network to themselves. */
export const HUB_DELAY = 1000;
export const OUTAGE_RETRY = 3000;

/** Starts a repeating timer and returns the function that stops it. */
export function every(period: number, run: () => void): () => void {
  const timer = setInterval(run, period);
  return () => clearInterval(timer);
}
