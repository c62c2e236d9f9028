import type { ReactElement } from 'react';
import {
  createLinkSecret,
  revokeLinkSecret,
  type ListedPartner,
} from '../../../core/contract/operator/partners';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { Secret } from '../kit/Secret';

/** Gives, replaces and revokes the secret with which a partner's server links its users. */
export function PartnerLinking({ partner }: { partner: ListedPartner }): ReactElement {
  const { key, name, hasLinkSecret, linkCount } = partner;
  const shared = { about: name, variant: 'quiet', fields: [REASON] } as const;
  return (
    <>
      <Action
        {...shared}
        label={hasLinkSecret ? 'Cambiar el secreto' : 'Permitir vínculos'}
        title={`Secreto de vínculos de ${name}`}
        isDestructive={hasLinkSecret}
        send={({ reason }) => callAsStaff(createLinkSecret, { partner: key, reason })}
        done={({ secret }) => (
          <Secret label="Secreto de vínculos" value={secret}>
            Hacéselo llegar a {name}: no se muestra de nuevo.
          </Secret>
        )}
      >
        <p>
          Con él, el servidor de {name} ingresa en nombre de los usuarios que acepten vincular su
          cuenta, y de nadie más.{' '}
          {hasLinkSecret && 'El anterior deja de servir, y los vínculos se conservan.'}
        </p>
      </Action>
      {hasLinkSecret && (
        <Action
          {...shared}
          label="Revocar"
          title={`Revocar los vínculos de ${name}`}
          isDestructive
          send={({ reason }) => callAsStaff(revokeLinkSecret, { partner: key, reason })}
          done={() => 'Revocamos el secreto y sus vínculos.'}
        >
          <p>
            El secreto deja de servir, y se pierden sus vínculos: hoy hay{' '}
            {counted(linkCount, 'cuenta vinculada', 'cuentas vinculadas')}.
          </p>
        </Action>
      )}
    </>
  );
}
