import { $session } from '../core/auth/session';
import type { Session } from '../core/auth/sessionOf';
import { signIn } from '../core/auth/signIn';
import { signOut } from '../core/auth/signOut';
import { cartApi, type CartApi } from '../core/cart/cartApi';
import { productsApi, type ProductsApi } from '../core/products/productsApi';
import { settings } from '../core/settings';

/** What a host's own code can do. */
export interface Botica {
  cart: CartApi;
  products: ProductsApi;
  session: {
    /** Calls back once it is known who is signed in, and on each change. Returns what stops it. */
    subscribe(listener: (session: Session | null) => void): () => void;
  };
  signIn(): Promise<void>;
  signOut(): Promise<void>;
  /** Switches the page to one of the user's pharmacies. Rejects for another's, and stays where it was. */
  setBranch(kunnr: string): Promise<void>;
  /** Takes the place of the `messages` setting, for whatever renders from now on. */
  setMessages(messages: Record<string, string>): void;
}

export const botica: Botica = {
  cart: {
    ...cartApi,
    subscribe: (listener) => cartApi.subscribe(reportingErrors(listener)),
  },
  products: {
    ...productsApi,
    subscribe: (codes, listener) => productsApi.subscribe(codes, reportingErrors(listener)),
  },
  session: {
    subscribe: (listener) =>
      $session.subscribe((session) => session !== undefined && reportingErrors(listener)(session)),
  },
  signIn,
  signOut,
  setBranch: async (kunnr) => (await import('../core/stores/setBranch')).setBranch(kunnr),
  setMessages: (messages) => void (settings.messages = messages),
};

/** A host's callback that throws is the host's error, and must not stop the widgets. */
export function reportingErrors<Value>(callback: (value: Value) => void): (value: Value) => void {
  return (value) => {
    try {
      callback(value);
    } catch (error) {
      reportError(error);
    }
  };
}
