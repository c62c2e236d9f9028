/** Shows the mail that the gateway wrote to its outbox, with each link ready to follow. */
import type { StoredMail } from '../../server/accounts/mail/outbox';
import { formatCutoff } from '../../src/core/rules/format';

const list = document.querySelector('#outbox') as HTMLElement;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function show({ to, subject, date, text }: StoredMail, index: number): HTMLElement {
  const parts = text
    .split(/^(https?:\/\/\S+)$/m)
    .map((part, at) => (at % 2 ? Object.assign(element('a', part), { href: part }) : part));
  const summary = element('summary', element('strong', subject), ` ${to} · ${formatCutoff(date)}`);
  return Object.assign(element('details', summary, element('p', ...parts)), { open: index === 0 });
}

let shown = '';

async function refresh(): Promise<void> {
  const reply = await (await fetch('/demo/api/outbox')).text();
  if (reply === shown) return;
  const mails = JSON.parse((shown = reply)) as StoredMail[];
  if (mails.length > 0) list.replaceChildren(...mails.map(show));
}

addEventListener('focus', () => void refresh());
void refresh();
