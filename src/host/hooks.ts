import { useEffect, useState } from 'react';
import type { Session } from '../core/auth/sessionOf';
import type { CartSnapshot } from '../core/cart/cartLines';
import type { ProductResult } from '../core/products/toProductResult';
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

/** Prices, offers, availability and pictures, in the order of the codes. The page asks for all at once. */
export function useProducts(codes: readonly string[]): ProductResult[] {
  const key = JSON.stringify(codes);
  const [known, setKnown] = useState<ProductResult[]>([]);
  useEffect(() => botica.products.subscribe(JSON.parse(key) as string[], setKnown), [key]);
  const byCode = new Map(known.map((result) => [result.code, result]));
  return codes.map((code) => byCode.get(String(code)) ?? { code, status: 'loading' });
}

export function useProduct(code: string): ProductResult {
  return useProducts([code])[0] as ProductResult;
}
