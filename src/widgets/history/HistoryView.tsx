import { useStore } from '@nanostores/react';
import type { ComponentType, ReactElement } from 'react';
import { $kunnr } from '../../core/auth/session';
import type { ViewName } from '../../core/rules/historyViews';
import { ALL_BRANCHES } from '../ui/branches';
import { SignedIn } from '../ui/SignedIn';
import type { ViewState } from '../ui/useViewState';
import { useViewState } from '../ui/useViewState';
import type { ViewProps } from './HistoryList';
import { viewText } from './messages';
import { ApfView } from './views/ApfView';
import { BackOrdersView } from './views/BackOrdersView';
import { DeliveriesView, DeliveryDialog } from './views/DeliveriesView';
import { OpenLinked } from './views/DocumentLinks';
import { EcommerceView } from './views/EcommerceView';
import { InvoiceDialog } from './views/InvoiceDialog';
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

/** One of the histories, for a user who may see it. */
export function HistoryView({ view }: { view: ViewName }): ReactElement {
  return (
    <SignedIn needs={[`historial:Consultar:${view}`]}>
      <WithChoices key={view} view={view} />
    </SignedIn>
  );
}

/** Inside `SignedIn`, so that one customer's branch and open detail never carry over to the next. */
function WithChoices({ view }: { view: ViewName }): ReactElement {
  const View = VIEWS[view];
  const onScreen = useStore($kunnr);
  const [{ branch, number, of, delivery, invoice }, change] = useViewState();
  const allBranches = branch === ALL_BRANCHES || undefined;
  const kunnr = allBranches ? onScreen : (branch ?? onScreen);
  const open = (opened: ViewState): void => change(opened, { step: true });
  return (
    <OpenLinked.Provider value={open}>
      <View
        label={viewText[view]}
        kunnr={kunnr}
        allBranches={allBranches}
        onBranch={(chosen) => change({ branch: chosen })}
        opened={number}
        openedOf={of ?? kunnr}
        onOpen={(opened, owner) => open({ number: opened, of: allBranches && owner })}
      />
      {delivery && (
        <DeliveryDialog key={delivery} number={delivery} onClose={() => open({ delivery: '' })} />
      )}
      {invoice && (
        <InvoiceDialog key={invoice} number={invoice} onClose={() => open({ invoice: '' })} />
      )}
    </OpenLinked.Provider>
  );
}
