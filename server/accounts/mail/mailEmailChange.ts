import type { Gateway } from '../../platform/Gateway';
import { html } from '../../platform/html';
import { companyName } from '../../platform/settings';
import type { User } from '../caller';
import { mailHtml } from './mailHtml';
import { sendMail } from './sendMail';

/** Tells both addresses, once. The pharmacy's owners are notified in the portal even if this fails. */
export async function mailEmailChange(gateway: Gateway, before: User, after: User): Promise<void> {
  const company = await companyName.read(gateway.db);
  const paragraphs = [
    `Hola, ${after.firstname}:`,
    `El email de tu usuario en el portal de ${company} pasó de ${before.email} a ${after.email}.`,
    `Tu usuario es ${after.username}, y tu contraseña sigue siendo la misma.`,
    'Si no esperabas este cambio, hablá con el titular de tu farmacia.',
  ];
  const mail = {
    subject: `Cambió tu email en ${company}`,
    text: `${paragraphs.join('\n\n')}\n`,
    html: mailHtml(html`${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`),
  };
  await Promise.all(
    [before, after].map(({ email }) => sendMail(gateway, { ...mail, to: email ?? '' })),
  );
}
