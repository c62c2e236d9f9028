import { useStore } from '@nanostores/react';
import type { ComponentType, ReactElement } from 'react';
import { $kunnr } from '../../core/auth/session';
import { SignedIn } from '../ui/SignedIn';
import type { ViewProps } from './HistoryList';
import { viewText, type ViewName } from './messages';
import { ApfView } from './views/ApfView';
import { BackOrdersView } from './views/BackOrdersView';
import { DeliveriesView } from './views/DeliveriesView';
import { EcommerceView } from './views/EcommerceView';
import { InvoicesView } from './views/InvoicesView';
import { OrdersView, TransfersView } from './views/OrdersView';
import { PricesView } from './views/PricesView';

const VIEWS: Record<ViewName, ComponentType<ViewProps>> = {
  pedidos: OrdersView,
  facturas: InvoicesView,
  precios: PricesView,
  repartos: DeliveriesView,
  apf: ApfView,
  javit: EcommerceView,
  backorder: BackOrdersView,
  transfer: TransfersView,
};

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** One of the eight histories, for a user who may see it. */
export function HistoryView({
  view,
  ...props
}: Omit<ViewProps, 'label'> & { view: ViewName }): ReactElement {
  const View = VIEWS[view];
  const onScreen = useStore($kunnr);
  return (
    <SignedIn needs={[`historial:Consultar:${view}`]}>
      <View {...props} kunnr={props.kunnr ?? onScreen} label={viewText[view]} />
    </SignedIn>
  );
}
