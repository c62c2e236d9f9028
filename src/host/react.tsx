/** The widgets as components, on the app's own React. Call `configure` once before they mount. */
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import type { PortalProps } from '../widgets/portal/PortalWidget';
import type { BuyButtonProps } from '../widgets/shop/buyButton/BuyButtonWidget';
import type { CartProps } from '../widgets/shop/cart/CartWidget';
import type { SearchProps } from '../widgets/shop/search/SearchWidget';
import { mountWidget, type MountedWidget } from './mountWidget';
import type { WidgetName } from './widgets';

export type { Session } from '../core/auth/session';
export type { Settings } from '../core/settings';
export { configure } from '../core/start';
export { botica, type Botica } from './pageApi';

interface HostProps {
  className?: string;
  style?: CSSProperties;
}

function component<Props>(name: WidgetName): (props: Props & HostProps) => ReactElement {
  return function BoticaWidget({ className, style, ...props }) {
    const host = useRef<HTMLDivElement>(null);
    const widget = useRef<MountedWidget>(undefined);
    useEffect(() => {
      const mounted = (widget.current = mountWidget(host.current as HTMLElement, name));
      // React cannot unmount one root while it is committing another.
      return () => queueMicrotask(mounted.remove);
    }, []);
    useEffect(() => widget.current?.update(props));
    return <div ref={host} className={className} style={style} />;
  };
}

export const BoticaSearch = component<SearchProps>('search');
export const BoticaCart = component<CartProps>('cart');
export const BoticaBuyButton = component<BuyButtonProps>('buy-button');
export const BoticaPortal = component<PortalProps>('portal');
