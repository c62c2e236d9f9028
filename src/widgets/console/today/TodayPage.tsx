import type { ReactElement, ReactNode } from 'react';
import { getToday, type Today } from '../../../core/contract/operator/console';
import { runCutoff } from '../../../core/contract/operator/deliveries';
import { formatCutoff, formatInteger, formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { IMPORT_RIGHTS, type ImportKind } from '../../../core/rules/staff';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { hrefOf } from '../../ui/navigation';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { listItem, plainList, sideBySide } from '../kit/kit.css';
import { useMay } from '../kit/me';
import { Page, Panel } from '../kit/Page';
import { inConsole, To } from '../kit/places';
import { useRead } from '../kit/useRead';
import { ClosingNotice, describeClosing } from '../orders/closing';
import { WebhookBadge } from '../settings/WebhookSettings';
import { tile, tiles } from './today.css';

type Cutoff = NonNullable<Today['cutoffs']>[number];

export function TodayPage(): ReactElement {
  return (
    <Page title="Hoy">
      <Loaded from={useRead(getToday, {})}>
        {(today) => (
          <>
            <FirstSteps today={today} />
            {!!today.listsToReview && (
              <Alert severity="error" action={<To href="/imports">Revisar</To>}>
                Una lista programada falló o tuvo filas rechazadas.
              </Alert>
            )}
            <Waiting today={today} />
            <div className={sideBySide}>
              <OpenOrders cutoffs={today.cutoffs ?? []} />
              <Health today={today} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function FirstSteps({ today: { hasProducts, hasCustomers } }: { today: Today }): ReactNode {
  const may = useMay();
  const step = (kind: ImportKind, missing: string, action: string): ReactNode =>
    may(IMPORT_RIGHTS[kind]) && (
      <Alert action={<To href={`/imports?kind=${kind}`}>{action}</To>}>{missing}</Alert>
    );
  return (
    <>
      {!hasProducts && step('products', 'Todavía no hay productos.', 'Cargar la lista de precios')}
      {!hasCustomers && step('customers', 'Todavía no hay clientes.', 'Cargar los clientes')}
    </>
  );
}

function Waiting({ today }: { today: Today }): ReactElement {
  const queues = [
    ['Repartos por despachar', today.deliveriesToDispatch, '/deliveries'],
    ['Pedidos retenidos', today.heldOrders, '/orders?status=held'],
    ['Cerrados sin factura', today.uninvoicedOrders, '/orders?status=uninvoiced'],
    ['Devoluciones por resolver', today.returnsToDecide, '/returns'],
    ['Precios retenidos', today.heldPrices || undefined, '/prices'],
    ['Clientes bloqueados', today.disabledCustomers, '/customers?status=disabled'],
    ['Con crédito excedido', today.exceededCustomers, '/customers?status=exceeded'],
    ['En mora', today.overdueCustomers, '/customers?status=overdue'],
  ] as const;
  return (
    <div className={tiles}>
      {queues.map(
        ([label, count, href]) =>
          count !== undefined && (
            <Link key={label} to={inConsole(href)} className={tile} data-waiting={count > 0}>
              <strong>{formatInteger(count)}</strong> {label}
            </Link>
          ),
      )}
    </div>
  );
}

function OpenOrders({ cutoffs }: { cutoffs: readonly Cutoff[] }): ReactElement {
  return (
    <Panel title="Pedidos abiertos">
      <ul className={plainList}>
        {cutoffs.length === 0 && (
          <li className={`${listItem} ${small}`}>No hay pedidos esperando un cierre.</li>
        )}
        {cutoffs.map((cutoff) => (
          <li key={cutoff.cutoffAt} className={listItem}>
            <div>
              <To
                href={hrefOf('/orders', { status: 'open', cutoffAt: cutoff.cutoffAt ?? undefined })}
              >
                {nameCutoff(cutoff)}
              </To>
              <p>
                {counted(cutoff.orders, 'pedido')} por {formatMoney(cutoff.total)}
              </p>
            </div>
            <CloseCutoff cutoff={cutoff} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function nameCutoff({ cutoffAt }: Cutoff): string {
  return cutoffAt ? `Cierre ${formatCutoff(cutoffAt)}` : 'Sin cierre programado';
}

function Health({ today: { imports, webhook, mail } }: { today: Today }): ReactElement {
  return (
    <Panel title="Archivos y conexiones">
      <ul className={plainList}>
        {imports && <Age label="Última lista de precios" at={imports.products} />}
        {imports && <Age label="Último archivo de stock" at={imports.stock} />}
        {webhook && (
          <li className={listItem}>
            <To href="/settings?tab=webhook">Webhook del ERP</To>
            <WebhookBadge status={webhook} />
          </li>
        )}
        {mail && (
          <li className={listItem}>
            Mail
            {mail.owed > 0 && (
              <Badge tone="error">{counted(mail.owed, 'mensaje')} sin poder enviar</Badge>
            )}
            {mail.owed === 0 &&
              (mail.hasServer ? (
                <Badge tone="success">Al día</Badge>
              ) : (
                <Badge tone="warning">Sin servidor: no se envía</Badge>
              ))}
          </li>
        )}
      </ul>
    </Panel>
  );
}

function Age({ label, at }: { label: string; at: string | null }): ReactElement {
  return (
    <li className={listItem}>
      {label}
      {at ? (
        <span>
          {timeSince(at)} <span className={small}>{formatMoment(at)}</span>
        </span>
      ) : (
        <Badge>Nunca</Badge>
      )}
    </li>
  );
}

function timeSince(moment: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(moment)) / 60_000);
  if (minutes < 1) return 'Recién';
  if (minutes < 60) return `Hace ${counted(minutes, 'minuto')}`;
  const hours = Math.floor(minutes / 60);
  return `Hace ${hours < 48 ? counted(hours, 'hora') : counted(Math.floor(hours / 24), 'día')}`;
}

/** It closes the orders that were counted when its dialog opened, and none that came later. */
function CloseCutoff({ cutoff }: { cutoff: Cutoff }): ReactElement {
  const { cutoffAt, lastOrderNumber } = cutoff;
  return (
    <Action
      label="Cerrar ahora"
      title="Adelantar el cierre"
      needs={['orders.dispatch']}
      about={nameCutoff(cutoff)}
      fields={[REASON]}
      stored={{ version: lastOrderNumber }}
      send={({ reason }, { version }) =>
        callAsStaff(runCutoff, { cutoffAt, upTo: version, reason })
      }
      done={describeClosing}
    >
      <ClosingNotice orders={cutoff.orders} total={cutoff.total} />
    </Action>
  );
}
