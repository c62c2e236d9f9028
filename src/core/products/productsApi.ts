import { reportError } from '../stores/toasts';
import { shownCodes } from './shownCodes';
import type { ProductResult } from './toProductResult';

/** Prices, offers, availability and pictures. Results come in the order of their codes. */
export interface ProductsApi {
  /** Asks the gateway now, in one call. */
  get(codes: readonly string[]): Promise<ProductResult[]>;
  /** Shares the buy buttons' call and cache, and calls back on each change. Returns what stops it. */
  subscribe(codes: readonly string[], listener: (results: ProductResult[]) => void): () => void;
}

export const productsApi: ProductsApi = {
  get: async (codes) => (await import('./productResults')).getResults(codes),
  subscribe(given, listener) {
    const codes = given.map(String);
    shownCodes.set(codes, codes);
    const started = import('./productResults').then(
      ({ watchResults }) => (shownCodes.has(codes) ? watchResults(codes, listener) : undefined),
      reportError,
    );
    return () => {
      shownCodes.delete(codes);
      void started.then((stop) => stop?.());
    };
  },
};
