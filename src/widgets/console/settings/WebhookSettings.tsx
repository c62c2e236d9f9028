import type { ReactElement } from 'react';
import {
  getWebhook,
  removeWebhook,
  retryWebhook,
  setWebhook,
  type WebhookStatus,
} from '../../../core/contract/operator/erp';
import { formatMoment } from '../../../core/rules/formatMoment';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Badge } from '../../ui/Badge';
import { padded } from '../../ui/base.css';
import { Facts } from '../../ui/Facts';
import { divided } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Action } from '../kit/Action';
import { counted, REASON, YES } from '../kit/fields';
import { breakable } from '../kit/kit.css';
import { Toolbar } from '../kit/Page';
import { Secret } from '../kit/Secret';
import { useRead } from '../kit/useRead';

export function WebhookBadge({
  status: { url, waiting, lastFault },
}: {
  status: WebhookStatus;
}): ReactElement {
  if (lastFault)
    return <Badge tone="error">Fallando: {counted(waiting, 'mensaje')} en espera</Badge>;
  return url ? <Badge tone="success">Al día</Badge> : <Badge>Sin configurar</Badge>;
}

export function WebhookSettings(): ReactElement {
  return (
    <Loaded from={useRead(getWebhook, {})}>
      {(status) => (
        <>
          <Toolbar lead="Le avisa al ERP de cada pedido, cambio y pago.">
            <WebhookActions status={status} />
          </Toolbar>
          <div className={`${padded} ${divided} ${breakable}`}>
            <Facts
              items={[
                ['Estado', <WebhookBadge key="status" status={status} />],
                ['Dirección', status.url],
                ['En espera desde', status.oldestWaiting && formatMoment(status.oldestWaiting)],
                [
                  'Último error',
                  status.lastFault && (
                    <span key="fault" lang="en">
                      {status.lastFault}
                    </span>
                  ),
                ],
              ]}
            />
          </div>
        </>
      )}
    </Loaded>
  );
}

function WebhookActions({
  status: { url, waiting, version },
}: {
  status: WebhookStatus;
}): ReactElement {
  return (
    <>
      <Action
        label="Configurar"
        title="Configurar el webhook"
        confirm="Guardar"
        fields={[
          { name: 'url', label: 'Dirección del ERP' },
          { name: 'newSecret', label: 'Cambiar el secreto de la firma', kind: 'box' },
        ]}
        stored={{ version, values: { url: url ?? '' } }}
        send={(typed, seen) =>
          callAsStaff(setWebhook, {
            url: typed.url,
            newSecret: typed.newSecret === YES,
            version: seen.version,
          })
        }
        done={({ secret }) => (
          <Secret label="Secreto de la firma" value={secret}>
            Con este secreto, el ERP verifica cada mensaje.
          </Secret>
        )}
      />
      {url && waiting > 0 && (
        <Action
          label="Reintentar ahora"
          send={() => callAsStaff(retryWebhook, {})}
          done={() => 'Estamos reenviando los mensajes.'}
        >
          <p>Reenviamos ya {counted(waiting, 'mensaje')}.</p>
        </Action>
      )}
      {url && (
        <Action
          label="Quitar"
          title="Quitar el webhook"
          isDestructive
          fields={[REASON]}
          send={({ reason }) => callAsStaff(removeWebhook, { reason })}
          done={() => 'Quitamos el webhook.'}
        >
          <p>Lo que pase mientras no haya un webhook no se le avisa al ERP, ni ahora ni después.</p>
        </Action>
      )}
    </>
  );
}
