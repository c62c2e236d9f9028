/** The widgets as components, on the app's own React. Call `configure` once before they mount. */
import type { ConsoleProps } from '../widgets/console/ConsoleWidget';
import type { HistoryProps } from '../widgets/history/HistoryWidget';
import type { NotificationsProps } from '../widgets/notifications/NotificationsWidget';
import type { PortalProps } from '../widgets/portal/PortalWidget';
import type { ReturnsProps } from '../widgets/returns/ReturnsWidget';
import type { CartProps } from '../widgets/shop/cart/CartWidget';
import type { SearchProps } from '../widgets/shop/search/SearchWidget';
import { component } from './component';

export type { Session } from '../core/auth/sessionOf';
export type { ProductCard, ProductResult } from '../core/products/toProductResult';
export type { Settings } from '../core/settings';
export { configure } from '../core/start';
export { BoticaBuyButton } from './BoticaBuyButton';
export type { BoticaEvents } from './elements';
export { useCart, useProduct, useProducts, useSession } from './hooks';
export { botica, type Botica } from './pageApi';
export type { EventProps } from './useEventProps';

export const BoticaSearch = component<SearchProps>('search');
export const BoticaCart = component<CartProps>('cart');
export const BoticaReturns = component<ReturnsProps>('returns');
export const BoticaPayments = component<object>('payments');
export const BoticaHistory = component<HistoryProps>('history');
export const BoticaNotifications = component<NotificationsProps>('notifications');
export const BoticaPortal = component<PortalProps>('portal');
export const BoticaConsole = component<ConsoleProps>('console');
