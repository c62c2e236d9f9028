import { Copy } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { MailedLink } from '../../../core/contract/operator/users';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';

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
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(value).then(() => showToast('Copiado.', 'success'), reportError);
  // A page that is not served securely has no clipboard.
  const action = navigator.clipboard && (
    <Button variant="quiet" icon={Copy} label="Copiar" onClick={copy} />
  );
  return (
    <>
      <p>{children}</p>
      <Field
        label={label}
        value={value}
        readOnly
        action={action}
        onFocus={(event) => event.currentTarget.select()}
        onChange={() => undefined}
      />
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
