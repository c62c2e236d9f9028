import { $session, type Session } from '../core/auth/session';
import { signIn } from '../core/auth/signIn';
import { signOut } from '../core/auth/signOut';
import { cartApi, type CartApi } from '../core/cart/cartApi';
import { settings } from '../core/settings';

/** What a host's own code can do. */
export interface Botica {
  cart: CartApi;
  session: {
    /** Calls back once it is known who is signed in, and on each change. Returns what stops it. */
    subscribe(listener: (session: Session | null) => void): () => void;
  };
  signIn(): Promise<void>;
  signOut(): Promise<void>;
  /** Takes the place of the `messages` setting, for whatever renders from now on. */
  setMessages(messages: Record<string, string>): void;
}

export const botica: Botica = {
  cart: {
    ...cartApi,
    subscribe: (listener) => cartApi.subscribe(contained(listener)),
  },
  session: {
    subscribe: (listener) =>
      $session.subscribe((session) => session !== undefined && contained(listener)(session)),
  },
  signIn,
  signOut,
  setMessages: (messages) => void (settings.messages = messages),
};

/** A host's callback that throws is the host's error, and must not stop the widgets. */
export function contained<Value>(callback: (value: Value) => void): (value: Value) => void {
  return (value) => {
    try {
      callback(value);
    } catch (error) {
      reportError(error);
    }
  };
}
