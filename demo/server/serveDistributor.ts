/** The demo index's buttons. Each makes the operator's own calls, and says what happened. */
import type { App } from '../../server/app';
import { invalid, notFound } from '../../server/platform/Refusal';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import {
  listDeliveries,
  moveDelivery,
  runCutoff,
} from '../../src/core/contract/operator/deliveries';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import type { DeliveryStatus } from '../../src/core/rules/deliveries';
import { formatMoney } from '../../src/core/rules/format';
import { callGateway, onlyFromDemoPages } from './callGateway';
import { MONEY_ACTIONS } from './moneyActions';
import { ERP_ACTIONS } from './standInErp';

type Form = Partial<Record<'kunnr' | 'subject', string>>;

const ACTIONS = new Map<string, (app: App, form: Form) => Promise<string>>([
  ['cutoff', cutOff],
  ['dispatch', (app) => moveAll(app, 'preparing', 'dispatched')],
  ['deliver', (app) => moveAll(app, 'dispatched', 'delivered')],
  ['notify', notify],
  ['disable', (app, form) => setDisabled(app, form, true)],
  ['enable', (app, form) => setDisabled(app, form, false)],
  ...MONEY_ACTIONS,
  ...ERP_ACTIONS,
]);

export function serveDistributor(app: App): void {
  app.http.post<{ Params: { action: string }; Body?: Form }>(
    '/demo/distributor/:action',
    onlyFromDemoPages(app),
    async ({ params, body }) => {
      const act = ACTIONS.get(params.action);
      if (!act) throw notFound('La dirección no existe.');
      return { message: await act(app, body ?? {}) };
    },
  );
}

async function cutOff(app: App): Promise<string> {
  const { orders, deliveries, invoices, total } = await callGateway(app, runCutoff, {});
  if (orders === 0) return 'No hay pedidos abiertos. Confirmá uno y probá de nuevo.';
  const billed =
    invoices < deliveries ? 'Falta que el ERP facture.' : `Facturado: ${formatMoney(total)}.`;
  return `Pedidos cerrados: ${orders}. Repartos: ${deliveries}. ${billed}`;
}

async function moveAll(app: App, from: DeliveryStatus, status: DeliveryStatus): Promise<string> {
  const { rowList } = await callGateway(app, listDeliveries, { status: from });
  for (const { deliveryNumber } of rowList)
    await callGateway(app, moveDelivery, { deliveryNumber, status });
  return `Repartos ${status === 'dispatched' ? 'despachados' : 'entregados'}: ${rowList.length}.`;
}

async function notify(app: App, { kunnr, subject = '' }: Form): Promise<string> {
  if (!String(subject).trim()) throw invalid('Escribí el asunto de la notificación.');
  await callGateway(app, sendNotification, { kunnr, subject, icon: 'MessageCircle' });
  return 'Notificación enviada.';
}

async function setDisabled(app: App, { kunnr = '' }: Form, disabled: boolean): Promise<string> {
  const { name } = await callGateway(app, setCustomerDisabled, { kunnr, disabled });
  return `${name} quedó ${disabled ? 'inhabilitada' : 'habilitada'}.`;
}
