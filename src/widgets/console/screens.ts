/** Every screen of the console. Those with a `menu` are in it, in this order. */
import {
  Building2,
  ClipboardList,
  FileUp,
  House,
  Megaphone,
  Pill,
  ScrollText,
  Settings,
  ShieldAlert,
  Tag,
  Truck,
  Undo2,
  type IconNode,
} from 'lucide';
import { createElement, type ComponentType } from 'react';
import { IMPORT_RIGHTS, type Right } from '../../core/rules/staff';
import { lazyView } from '../ui/lazyView';
import { Loading } from '../ui/states';
import { AuditPage } from './audit/AuditPage';
import { DuplicatesPage } from './catalogue/DuplicatesPage';
import { PricesPage } from './catalogue/PricesPage';
import { ProductListPage } from './catalogue/ProductListPage';
import { ProductPage } from './catalogue/ProductPage';
import { ContentPage } from './content/ContentPage';
import { CustomerListPage } from './customers/CustomerListPage';
import { CustomerPage } from './customers/CustomerPage';
import { DocumentPage } from './customers/DocumentPage';
import { DeliveryListPage } from './deliveries/DeliveryListPage';
import { DeliveryPage } from './deliveries/DeliveryPage';
import { OwnAccountPage } from './identity/OwnAccountPage';
import { ImportPage } from './imports/ImportPage';
import { OrderListPage } from './orders/OrderList';
import { OrderPage } from './orders/OrderPage';
import { PhoneOrderPage } from './phone/PhoneOrderPage';
import { LotPage } from './returns/LotPage';
import { RecallListPage } from './returns/RecallListPage';
import { RecallPage } from './returns/RecallPage';
import { ReturnListPage } from './returns/ReturnList';
import { ReturnPage } from './returns/ReturnPage';
import { HitsPage } from './today/HitsPage';
import { TodayPage } from './today/TodayPage';

interface ConsoleScreen {
  path: string;
  View: ComponentType;
  /** Any one of them. */
  rights: readonly Right[];
  menu?: [label: string, icon: IconNode];
}

/** It loads lazily, as it is seldom opened. */
const SettingsPage = lazyView(
  async () => (await import('./settings/SettingsPage')).SettingsPage,
  createElement(Loading),
);

const ANYONE = ['console.open'] as const;
const RECALLS = ['returns.recall', 'returns.decide'] as const;

export const SCREENS: readonly ConsoleScreen[] = [
  { path: '/', View: TodayPage, rights: ANYONE, menu: ['Hoy', House] },
  { path: '/search', View: HitsPage, rights: ANYONE },
  { path: '/account', View: OwnAccountPage, rights: ANYONE },
  {
    path: '/orders',
    View: OrderListPage,
    rights: ['orders.read'],
    menu: ['Pedidos', ClipboardList],
  },
  { path: '/orders/:id', View: OrderPage, rights: ['orders.read'] },
  {
    path: '/deliveries',
    View: DeliveryListPage,
    rights: ['orders.read'],
    menu: ['Repartos', Truck],
  },
  { path: '/deliveries/:id', View: DeliveryPage, rights: ['orders.read'] },
  {
    path: '/customers',
    View: CustomerListPage,
    rights: ['customers.read'],
    menu: ['Clientes', Building2],
  },
  { path: '/customers/:id', View: CustomerPage, rights: ['customers.read'] },
  { path: '/customers/:id/order', View: PhoneOrderPage, rights: ['orders.place'] },
  { path: '/documents/:id', View: DocumentPage, rights: ['billing.read'] },
  {
    path: '/returns',
    View: ReturnListPage,
    rights: ['returns.read'],
    menu: ['Devoluciones', Undo2],
  },
  { path: '/returns/:id', View: ReturnPage, rights: ['returns.read'] },
  { path: '/recalls', View: RecallListPage, rights: RECALLS, menu: ['Retiros', ShieldAlert] },
  { path: '/recalls/:id', View: RecallPage, rights: RECALLS },
  { path: '/lots', View: LotPage, rights: RECALLS },
  {
    path: '/products',
    View: ProductListPage,
    rights: ['catalogue.read'],
    menu: ['Productos', Pill],
  },
  { path: '/products/:id', View: ProductPage, rights: ['catalogue.read'] },
  { path: '/duplicates', View: DuplicatesPage, rights: ['catalogue.read'] },
  { path: '/prices', View: PricesPage, rights: ['catalogue.read'], menu: ['Precios', Tag] },
  {
    path: '/imports',
    View: ImportPage,
    rights: Object.values(IMPORT_RIGHTS),
    menu: ['Archivos', FileUp],
  },
  { path: '/content', View: ContentPage, rights: ['content.edit'], menu: ['Contenido', Megaphone] },
  {
    path: '/settings',
    View: SettingsPage,
    rights: ['settings.edit'],
    menu: ['Configuración', Settings],
  },
  { path: '/audit', View: AuditPage, rights: ['audit.read'], menu: ['Auditoría', ScrollText] },
];
