import type { ReactElement, ReactNode } from 'react';
import type { MailedLink } from '../../../core/contract/operator/users';
import { CopyField } from '../../ui/CopyField';

/** Something to copy, which is not shown again. */
export function Secret({
  label,
  value,
  children,
}: {
  label: string;
  value: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <p>{children}</p>
      <CopyField label={label} value={value} copyText="Copiar" copiedText="Copiado." />
    </>
  );
}

const DELIVERIES = {
  smtp: 'Le enviamos el enlace por mail.',
  outbox:
    'No hay un servidor de mail configurado, así que el enlace no se envió. Hacéselo llegar vos.',
  failed: 'El servidor de mail no aceptó el mensaje. Podés hacerle llegar el enlace vos.',
};

export function MailedLinkResult({ link, mail }: Pick<MailedLink, 'link' | 'mail'>): ReactElement {
  return (
    <Secret label="Enlace para elegir la contraseña" value={link}>
      {DELIVERIES[mail]} Sirve una sola vez.
    </Secret>
  );
}
