import { html } from '../../platform/html';
import type { User } from '../caller';
import { mailButton, mailHtml } from './mailHtml';
import type { Mail } from './sendMail';

export type LinkKind = 'invitation' | 'reset';

interface Subject {
  user: Pick<User, 'firstname' | 'username' | 'email'>;
  company: string;
  /** None for a member of staff. */
  pharmacy?: string;
  link: string;
}

interface Wording {
  subject: string;
  reason: string;
  action: string;
  closing: string;
}

const WORDINGS: Record<LinkKind, (subject: Subject) => Wording> = {
  invitation: ({ company, pharmacy }) => ({
    subject: `Tu acceso a ${company}`,
    reason: pharmacy
      ? `Te invitaron a usar el portal de ${company} con la cuenta de ${pharmacy}.`
      : `Te invitaron a usar la consola de ${company}.`,
    action: 'Crear mi contraseña',
    closing: 'El enlace sirve una sola vez y vence en 7 días.',
  }),
  reset: ({ company, pharmacy }) => ({
    subject: `Reestablecé tu contraseña de ${company}`,
    reason: `Recibimos un pedido para reestablecer tu contraseña ${pharmacy ? 'del portal' : 'de la consola'} de ${company}.`,
    action: 'Elegir una contraseña nueva',
    closing:
      'El enlace sirve una sola vez y vence en una hora. Si no lo pediste, ignorá este mensaje: tu contraseña sigue siendo la misma.',
  }),
};

export function linkMail(kind: LinkKind, about: Subject): Mail {
  const { user, company, link } = about;
  const { subject, reason, action, closing } = WORDINGS[kind](about);
  const greeting = `Hola, ${user.firstname}:`;
  const name = `Tu usuario es ${user.username}`;
  return {
    to: user.email ?? '',
    subject,
    text: `${[greeting, reason, name, `${action}:\n${link}`, closing].join('\n\n')}\n`,
    html: mailHtml(
      html`<h1 style="font-size:18px;color:#0b6e62">${company}</h1>
        <p>${greeting}</p>
        <p>${reason}</p>
        <p>${name}</p>
        ${mailButton(action, link)}
        <p style="color:#53636c;font-size:13px">${closing}</p>`,
    ),
  };
}
