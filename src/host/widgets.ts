import type { ComponentType } from 'react';
import type { Attributes } from './attributes';

interface WidgetDefinition<Props> {
  attributes: readonly (keyof Props)[];
  load(): Promise<ComponentType<Props>>;
}

/**
 * Every widget, as the element `botica-NAME`. The build finds a widget's chunks by its file's name,
 * so `buy-button` must come from `BuyButtonWidget.tsx`.
 */
export const WIDGETS = {
  search: {
    attributes: ['query', 'type'],
    load: async () => (await import('../widgets/shop/search/SearchWidget')).SearchWidget,
  },
  cart: {
    attributes: ['mode'],
    load: async () => (await import('../widgets/shop/cart/CartWidget')).CartWidget,
  },
  'buy-button': {
    attributes: ['code', 'quantity', 'layout'],
    load: async () => (await import('../widgets/shop/buyButton/BuyButtonWidget')).BuyButtonWidget,
  },
  returns: {
    attributes: ['tab'],
    load: async () => (await import('../widgets/returns/ReturnsWidget')).ReturnsWidget,
  },
  payments: {
    attributes: [],
    load: async () => (await import('../widgets/payments/PaymentsWidget')).PaymentsWidget,
  },
  history: {
    attributes: ['view'],
    load: async () => (await import('../widgets/history/HistoryWidget')).HistoryWidget,
  },
  notifications: {
    attributes: ['mode'],
    load: async () =>
      (await import('../widgets/notifications/NotificationsWidget')).NotificationsWidget,
  },
  portal: {
    attributes: ['path', 'routing'],
    load: async () => (await import('../widgets/portal/PortalWidget')).PortalWidget,
  },
  console: {
    attributes: ['path', 'routing'],
    load: async () => (await import('../widgets/console/ConsoleWidget')).ConsoleWidget,
  },
} as const satisfies { [Name in keyof Attributes]: WidgetDefinition<Attributes[Name]> };

export type WidgetName = keyof typeof WIDGETS;
