/** Products for a host's own cards. */
import { call } from '../api/call';
import { $session } from '../auth/session';
import { $cart, unitsInCart } from '../cart/cart';
import { getProducts } from '../contract/productBatch';
import { together } from '../events';
import { $lookups, lookUp } from './lookups';
import { toProductResult, type ProductResult } from './toProductResult';

export async function getResults(codes: readonly string[]): Promise<ProductResult[]> {
  const { rowList } = await call(getProducts, { codes: codes as string[] });
  return rowList.map((row, index) => toProductResult(codes[index] ?? '', row));
}

/** Calls back now, and whenever a result differs. The codes must be in `shownCodes`. */
export function watchResults(
  codes: readonly string[],
  listener: (results: ProductResult[]) => void,
): () => void {
  let last = '';
  function report(): void {
    const results = codes.map(resultOf);
    const now = JSON.stringify(results);
    if (now === last) return;
    last = now;
    listener(results);
  }
  const stop = together($lookups.listen(report), $session.listen(report), $cart.listen(report));
  codes.forEach(lookUp);
  report();
  return stop;
}

function resultOf(code: string): ProductResult {
  if ($session.get() === null) return { code, status: 'signedOut' };
  const { data, error } = $lookups.get();
  const row = data?.get(code);
  if (row) return toProductResult(code, row, unitsInCart);
  if (!error) return { code, status: 'loading' };
  return { code, status: 'error', error: { code: error.code, message: error.message } };
}
