/** A letter as a mail, in plain text and in HTML. */
import { formatInteger, formatKunnr } from '../../src/core/rules/format';
import type { Pharmacy, User } from '../accounts/caller';
import { mailButton, mailHtml } from '../accounts/mail/mailHtml';
import type { Mail } from '../accounts/mail/sendMail';
import { html, type Html } from '../platform/html';
import type { Letter, ProductList } from './letters/Letter';
import type { Subscription } from './readers';

interface Envelope {
  user: User;
  pharmacy: Pharmacy;
  company: string;
  /** The portal's address. */
  portal: string;
  /** Without one, the mail cannot be turned off. */
  subscription?: Subscription;
}

/** Mailboxes cut a long mail short, and would hide how to turn it off. */
const ROWS_SHOWN = 100;
const QUIET = 'color:#53636c;font-size:13px';
const CELL = 'padding:6px 0;border-top:1px solid #dde3e6';

const REASONS: Record<Subscription, string> = {
  order: 'de cada pedido',
  invoice: 'de cada factura',
  cart: 'del carrito sin confirmar',
};

export function layOut(letter: Letter, envelope: Envelope): Mail {
  const { subject, paragraphs, lists = [], action, attachments } = letter;
  const { user, pharmacy, company, portal, subscription } = envelope;
  const account = `${pharmacy.name} (${formatKunnr(pharmacy.kunnr)})`;
  const said = [`Hola, ${user.firstname}:`, ...paragraphs];
  const filled = lists.filter(({ rows }) => rows.length > 0);
  const link = new URL(`${portal}${action.path}`);
  link.searchParams.set('kunnr', pharmacy.kunnr);
  const settings = subscription && `${portal}/config`;
  const why = subscription
    ? `Pediste que ${company} te avise ${REASONS[subscription]}. Para no recibirlo más, desmarcalo en`
    : `${company} te avisa porque aprobás los pedidos de esta farmacia.`;

  const text = [
    `${subject}\n${account}`,
    ...said,
    ...filled.map(listAsText),
    `${action.label}:\n${link.href}`,
    settings ? `${why} Configuración:\n${settings}` : why,
  ];
  return {
    to: user.email ?? '',
    subject: user.kunnr === pharmacy.kunnr ? subject : `${subject} · ${pharmacy.name}`,
    attachments,
    text: `${text.join('\n\n')}\n`,
    html: mailHtml(
      html`<h1 style="font-size:18px;margin:0">${subject}</h1>
        <p style="${QUIET};margin-top:2px">${account}</p>
        ${said.map((paragraph) => html`<p>${paragraph}</p>`)} ${filled.map(listAsHtml)}
        ${mailButton(action.label, link.href)}
        <p style="${QUIET}">
          ${why} ${settings ? html`<a href="${settings}">Configuración</a>.` : ''}
        </p>`,
    ),
  };
}

function listAsText(list: ProductList): string {
  const shown = list.rows.slice(0, ROWS_SHOWN).map(({ name, detail }) => `- ${name}: ${detail}`);
  return [list.title, ...shown, restOf(list)].filter(Boolean).join('\n');
}

function listAsHtml(list: ProductList): Html {
  const rest = restOf(list);
  const rows = list.rows
    .slice(0, ROWS_SHOWN)
    .map(
      ({ name, detail }) =>
        html`<div style="${CELL}">${name}<br /><span style="${QUIET}">${detail}</span></div>`,
    );
  return html`<h2 style="font-size:15px;margin:20px 0 6px">${list.title}</h2>
    ${rows}${rest && html`<p style="${QUIET}">${rest}</p>`}`;
}

function restOf({ rows }: ProductList): string {
  const left = rows.length - ROWS_SHOWN;
  return left > 0 ? `Y ${formatInteger(left)} más, que ves en el portal.` : '';
}
