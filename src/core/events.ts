import type { Session } from './auth/sessionOf';
import type { CartChange, CartLine, CartSnapshot } from './cart/cartLines';

/** An order's line. Its `quantity` is what was confirmed of the `ordered` units. */
export interface OrderedLine extends CartLine {
  ordered: number;
}

/** The events on `window`, each named `botica:` and its key, with what its `detail` holds. */
export interface EventDetails {
  ready: undefined;
  session: Session | null;
  /** `changes` are this page's own: none when the cart was only read, or was changed elsewhere. */
  cart: CartSnapshot & { changes: CartChange[]; branch?: string };
  search: { query: string; results: number; page: number };
  /** A product's detail was opened. `price` is the pharmacy's, before any offer and tax. */
  product: Pick<CartLine, 'id' | 'barcode' | 'productName'> & { price: number; currency: 'ARS' };
  /** The buyer is shown the cart to confirm. */
  checkout: CartSnapshot;
  order: { orderNumber: string; total: number; currency: 'ARS'; lines: OrderedLine[] };
  /** `productCode` is the code or the id of the product that it is about, if there is one. */
  error: { code: string; message: string; productCode?: string };
}

export function emit<Name extends keyof EventDetails>(
  name: Name,
  detail: EventDetails[Name],
): void {
  globalThis.dispatchEvent?.(new CustomEvent(`botica:${name}`, { detail }));
}

/** Adds a listener and returns the function that removes it. */
export function listen<Fired extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Fired) => void,
  capture?: boolean,
): () => void {
  target.addEventListener(type, listener as EventListener, capture);
  return () => target.removeEventListener(type, listener as EventListener, capture);
}

/** One function that undoes several attachments. */
export function together(...detachers: (() => void)[]): () => void {
  return () => detachers.forEach((detach) => detach());
}
