/** The signed-in portal's routes and its menu, in the menu's order. */
import { House, Search } from 'lucide';
import { lazyPage, type Area } from './Area';
import { CartLink } from './shell/CartLink';

export const AREAS: readonly Area[] = [
  {
    paths: ['/home', '/'],
    menu: { label: 'home', icon: House },
    View: lazyPage(async () => (await import('./home/HomePage')).HomePage),
  },

  // Buying
  {
    paths: ['/search'],
    needs: ['comprar:Consultar'],
    menu: { label: 'search', icon: Search, to: '/search?All' },
    View: lazyPage(async () => (await import('./pages/SearchPage')).SearchPage),
    CartButton: CartLink,
  },
  {
    paths: ['/cart'],
    needs: ['comprar:Consultar'],
    View: lazyPage(async () => (await import('./pages/CartPage')).CartPage),
    CartButton: CartLink,
  },

  // Returns and management

  // History and notifications

  // Payments

  // The distributor's content

  // The user's own
];
