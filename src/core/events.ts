import type { Session } from './auth/session';

/** The events on `window`, each named `botica:` and its key, with what its `detail` holds. */
export interface EventDetails {
  ready: undefined;
  session: Session | null;
  cart: { totalUnits: number; totalProducts: number };
  order: { orderNumber: string };
  error: { code: string; message: string };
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
