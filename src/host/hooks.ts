import { useEffect, useState } from 'react';
import type { Session } from '../core/auth/session';
import type { CartSnapshot } from '../core/cart/cartApi';
import { botica } from './pageApi';

/** Who is signed in: `null` for nobody, `undefined` until it is known, as on a server. */
export function useSession(): Session | null | undefined {
  const [session, setSession] = useState<Session | null>();
  useEffect(() => botica.session.subscribe(setSession), []);
  return session;
}

/** The cart that the widgets show, `undefined` on a server and in the first render. */
export function useCart(): CartSnapshot | undefined {
  const [cart, setCart] = useState<CartSnapshot>();
  useEffect(() => botica.cart.subscribe(setCart), []);
  return cart;
}
