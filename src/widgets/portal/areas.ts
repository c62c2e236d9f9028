/** The signed-in portal's routes and its menu, in the menu's order. */
import {
  Bell,
  BookOpen,
  ChartColumn,
  CircleHelp,
  Gift,
  History,
  House,
  Landmark,
  Link2,
  MapPin,
  Newspaper,
  Phone,
  Search,
  Settings,
  Store,
  Undo2,
  UserRound,
} from 'lucide';
import { RECALLS_PATH, SEE_RECALLS } from '../../core/rules/recalls';
import { HISTORY } from '../../core/rules/roles';
import { lazyView } from '../ui/lazyView';
import { lazyPage, type Area } from './Area';
import { CartLink } from './shell/CartLink';

const FramedSite = lazyPage(async () => (await import('./content/FramedSitePage')).FramedSitePage);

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
    paths: ['/cart', '/restock'],
    needs: ['comprar:Consultar'],
    View: lazyPage(async () => (await import('./pages/CartPage')).CartPage),
    CartButton: CartLink,
  },
  {
    paths: ['/order-upload'],
    needs: ['comprar:Generar:Upload'],
    View: lazyPage(async () => (await import('./pages/OrderUploadPage')).OrderUploadPage),
  },
  {
    paths: ['/highlightedoffers'],
    needs: ['comprar:Consultar'],
    View: lazyPage(async () => (await import('./pages/OffersPage')).OffersPage),
  },
  {
    paths: ['/user/favorites', '/user/materials'],
    needs: ['comprar:Consultar'],
    View: lazyPage(async () => (await import('./pages/MarksPage')).MarksPage),
  },

  {
    paths: ['/approvals'],
    needs: ['comprar:Generar'],
    View: lazyPage(async () => (await import('./approvals/ApprovalsPage')).ApprovalsPage),
  },
  // Returns and management
  {
    paths: [
      '/returns',
      '/leftovers-list',
      '/expired-list',
      '/commodities-list',
      '/missing-list',
      '/historic-detail',
      '/print-returns',
    ],
    needs: ['devoluciones:Consultar', 'devoluciones:Generar'],
    menu: { label: 'returns', icon: Undo2, to: '/returns?his' },
    View: lazyPage(async () => (await import('./pages/ReturnsPage')).ReturnsPage),
    CartButton: lazyView(async () => (await import('./pages/ReturnsPage')).ReturnsCartButton),
  },
  {
    paths: [RECALLS_PATH],
    needs: SEE_RECALLS,
    View: lazyPage(async () => (await import('./pages/RecallsPage')).RecallsPage),
  },
  {
    paths: ['/receiving'],
    needs: ['historial:Consultar:pedidos', 'historial:Consultar:repartos'],
    View: lazyPage(async () => (await import('./receiving/ReceivingPage')).ReceivingPage),
  },
  {
    paths: ['/management'],
    needs: ['gestion:LimiteCredito', 'gestion:Deuda', 'gestion:Menta'],
    menu: { label: 'management', icon: ChartColumn },
    View: lazyPage(async () => (await import('./management/ManagementPage')).ManagementPage),
  },

  // History and notifications
  {
    paths: ['/records'],
    needs: HISTORY,
    menu: { label: 'records', icon: History },
    View: lazyPage(async () => (await import('./pages/RecordsPage')).RecordsPage),
  },
  {
    paths: ['/notifications', '/notifications/:id'],
    menu: { label: 'notifications', icon: Bell, group: 'phone' },
    View: lazyPage(async () => (await import('./pages/NotificationsPage')).NotificationsPage),
  },

  // Payments
  {
    paths: [
      '/payments',
      '/payments/select-account',
      '/payments/add-new-account',
      '/payments/approve-debit',
    ],
    needs: ['Pagos:Consultar:Debin', 'Pagos:Crear:Debin'],
    menu: { label: 'payments', icon: Landmark },
    View: lazyPage(async () => (await import('./pages/PaymentsPage')).PaymentsPage),
  },

  // The distributor's content
  {
    paths: ['/catalogues'],
    needs: ['catalogo:Exportar'],
    menu: { label: 'catalogues', icon: BookOpen },
    View: lazyPage(async () => (await import('./content/CataloguesPage')).CataloguesPage),
  },
  {
    paths: ['/bonusfarma'],
    needsValidAccount: true,
    hidesUpdatedAt: true,
    menu: { label: 'bonusfarma', icon: Gift },
    View: FramedSite,
  },
  {
    paths: ['/gpsfarma'],
    hidesUpdatedAt: true,
    menu: { label: 'gpsfarma', icon: MapPin },
    View: FramedSite,
  },
  {
    paths: ['/marketplace'],
    needs: ['marketplace:Consultar'],
    hidesUpdatedAt: true,
    menu: { label: 'marketplace', icon: Store },
    View: FramedSite,
  },
  {
    paths: ['/esencia'],
    menu: { label: 'esencia', icon: Newspaper },
    View: lazyPage(async () => (await import('./content/EsenciaPage')).EsenciaPage),
  },
  {
    paths: ['/externallinks'],
    menu: { label: 'links', icon: Link2 },
    View: lazyPage(async () => (await import('./content/LinksPage')).LinksPage),
  },
  {
    paths: ['/help'],
    needs: ['ayuda:Consultar'],
    menu: { label: 'help', icon: CircleHelp, group: 'secondary' },
    View: lazyPage(async () => (await import('./content/HelpPage')).HelpPage),
  },
  {
    paths: ['/contact'],
    needs: ['contacto:Consultar'],
    menu: { label: 'contact', icon: Phone, group: 'secondary' },
    View: lazyPage(async () => (await import('./content/ContactPage')).ContactPage),
  },

  // The user's own
  {
    paths: ['/config'],
    needs: ['configuracion:Consultar'],
    menu: { label: 'config', icon: Settings, group: 'secondary' },
    View: lazyPage(async () => (await import('./config/ConfigPage')).ConfigPage),
  },
  {
    paths: ['/user'],
    menu: { label: 'profile', icon: UserRound, group: 'phone' },
    View: lazyPage(async () => (await import('./user/ProfilePage')).ProfilePage),
  },
  {
    paths: ['/user/links'],
    View: lazyPage(async () => (await import('./user/links/LinkedSitesPage')).LinkedSitesPage),
  },
  {
    paths: ['/user/my-users'],
    needs: ['usuarios:Consultar'],
    View: lazyPage(async () => (await import('./user/UsersPage')).UsersPage),
  },
  {
    paths: ['/user/invite', '/user/keys'],
    needs: ['usuarios:Generar'],
    View: lazyPage(async () => (await import('./user/OwnerPage')).OwnerPage),
  },
  {
    paths: ['/user/change-password'],
    View: lazyPage(async () => (await import('./user/ChangePasswordPage')).ChangePasswordPage),
  },
];
