import { useEffect, useRef } from 'react';
import { listen, together, type EventDetails } from '../core/events';

const EVENTS = {
  onSession: 'session',
  onCartChange: 'cart',
  onSearch: 'search',
  onProductView: 'product',
  onCheckout: 'checkout',
  onOrder: 'order',
  onError: 'error',
} as const;

/** The page's events as props. Each is called with its event's `detail`. */
export type EventProps = {
  [Prop in keyof typeof EVENTS]?: (detail: EventDetails[(typeof EVENTS)[Prop]]) => void;
};

export function useEventProps(props: EventProps): void {
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));
  useEffect(() => {
    const stops = Object.entries(EVENTS).map(([prop, name]) =>
      listen<CustomEvent<never>>(window, `botica:${name}`, ({ detail }) =>
        latest.current[prop as keyof EventProps]?.(detail),
      ),
    );
    return together(...stops);
  }, []);
}
