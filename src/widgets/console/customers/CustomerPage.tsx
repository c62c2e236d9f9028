import { Eye } from 'lucide';
import type { ReactElement } from 'react';
import {
  showCustomer,
  viewAsCustomer,
  type CustomerDetail,
} from '../../../core/contract/operator/customers';
import { formatKunnr, formatPercent } from '../../../core/rules/format';
import { settings } from '../../../core/settings';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/Loaded';
import { useNavigation } from '../../ui/useNavigation';
import { useMay } from '../kit/me';
import { FactsPanel, Page } from '../kit/Page';
import { addressOf, RecordLink, useRecordId } from '../kit/places';
import { TabbedPanel } from '../kit/TabbedPanel';
import { useRead } from '../kit/useRead';
import { OrderListing } from '../orders/OrderList';
import { ReturnListing } from '../returns/ReturnList';
import { AccountEntries } from './AccountEntries';
import { CreditPanel } from './CreditPanel';
import { CustomerDiscounts } from './CustomerDiscounts';
import { CustomerKeys } from './CustomerKeys';
import { StandingBadges } from './CustomerListPage';
import { CustomerUsers } from './CustomerUsers';
import { Notices } from './Notices';

export function CustomerPage(): ReactElement {
  return (
    <Loaded from={useRead(showCustomer, { kunnr: useRecordId() })}>
      {(customer) => <CustomerView customer={customer} />}
    </Loaded>
  );
}

function CustomerView({ customer }: { customer: CustomerDetail }): ReactElement {
  const { kunnr, name, address, parentKunnr, branches } = customer;
  const may = useMay();
  const branchLinks = branches.map((branch) => (
    <div key={branch.kunnr}>
      <RecordLink kind="customer" id={branch.kunnr}>
        {branch.name}
      </RecordLink>
    </div>
  ));
  return (
    <Page
      title={name}
      lead={[`Cliente ${formatKunnr(kunnr)}`, address].filter(Boolean).join(' · ')}
      actions={<CustomerActions customer={customer} />}
    >
      <FactsPanel
        items={[
          ['Estado', <StandingBadges key="status" customer={customer} />],
          ['CUIT', customer.cuit],
          ['GLN', customer.gln],
          ['Centro', customer.centreId],
          ['Grupo', customer.customerGroup],
          ['Descuento', formatPercent(customer.discountPercentage)],
          ['Plazo de pago', customer.terms.summary.payment],
          ['Bloqueo por mora', customer.terms.summary.block],
          [
            'Sucursal de',
            parentKunnr && (
              <RecordLink key="parent" kind="customer" id={parentKunnr}>
                {formatKunnr(parentKunnr)}
              </RecordLink>
            ),
          ],
          ['Sucursales', branches.length > 0 && branchLinks],
        ]}
      />
      <CreditPanel customer={customer} />
      <TabbedPanel
        label="Registros del cliente"
        tabs={[
          ['orders', 'Pedidos', <OrderListing key="orders" kunnr={kunnr} />],
          may('billing.read') && [
            'account',
            'Cuenta corriente',
            <AccountEntries key="account" customer={customer} />,
          ],
          may('returns.read') && [
            'returns',
            'Devoluciones',
            <ReturnListing key="returns" kunnr={kunnr} />,
          ],
          may('orders.place', 'billing.read') && [
            'discounts',
            'Descuentos',
            <CustomerDiscounts key="discounts" kunnr={kunnr} />,
          ],
          ['users', 'Usuarios', <CustomerUsers key="users" kunnr={kunnr} />],
          ['keys', 'Programas', <CustomerKeys key="keys" kunnr={kunnr} />],
          may('customers.notify', 'customers.view') && [
            'notices',
            'Avisos',
            <Notices key="notices" customer={customer} />,
          ],
        ]}
      />
    </Page>
  );
}

function CustomerActions({ customer: { kunnr } }: { customer: CustomerDetail }): ReactElement {
  const { navigate } = useNavigation();
  const may = useMay();
  return (
    <>
      {may('customers.view') && (
        <Button icon={Eye} onClick={() => openPortalOf(kunnr).catch(reportError)}>
          Ver su portal
        </Button>
      )}
      {may('orders.place') && (
        <Button variant="primary" onClick={() => navigate(`${addressOf('customer', kunnr)}/order`)}>
          Tomar un pedido
        </Button>
      )}
    </>
  );
}

/** The tab is opened first, as a browser allows that only straight after a click. */
async function openPortalOf(kunnr: string): Promise<void> {
  const tab = window.open();
  if (!tab)
    return showToast('Tu navegador bloqueó la pestaña nueva. Permitila y reintentá.', 'error');
  try {
    const { access_token: token } = await callAsStaff(viewAsCustomer, { kunnr });
    tab.opener = null;
    tab.location.href = `${settings.api}/console/portal#${new URLSearchParams({ token, kunnr })}`;
  } catch (error) {
    tab.close();
    throw error;
  }
}
