import { createHash } from 'node:crypto';
import { Html, html } from '../../platform/html';
import type { Look } from '../partners/lookRoutes';
import { accentStyle, BACKGROUND } from './accentStyle';
import { CAPTCHA_SCRIPT } from './captchaScript';
import { CONTINUE_SCRIPT } from './continueScript';

/** The distributor's name always shows, beside any partner's look: the password is for it alone. */
export interface Brand extends Look {
  company: string;
}

/** What the window tells the page that opened it. */
interface Answer {
  origin: string;
  message?: object;
  /** Where to go instead, when there is no opener to tell. */
  redirect?: string;
}

const STYLE = `
body { margin: 0; background: ${BACKGROUND}; color: #17242b; font: 15px/1.5 system-ui, sans-serif }
main { box-sizing: border-box; max-width: 400px; margin: 0 auto; padding: 32px 24px }
header { display: flex; align-items: center; justify-content: space-between; gap: 16px; margin-bottom: 24px; color: var(--ink); font-size: 17px; font-weight: 700 }
header img { flex: none; max-width: 50%; height: 40px; object-fit: contain; object-position: right }
h1 { margin: 0 0 8px; font-size: 22px; line-height: 1.25 }
p { margin: 0 0 20px; color: #51616b }
strong { color: #17242b }
a { color: var(--ink) }
.aside { margin: 16px 0 0; text-align: center }
[role='alert'] a { color: inherit; font-weight: 600 }
label { display: block; margin-bottom: 16px; font-size: 14px; font-weight: 600 }
input, button { box-sizing: border-box; width: 100%; height: 42px; border-radius: 8px; font: inherit }
input { margin-top: 4px; padding: 0 12px; border: 1px solid #84939c; font-size: 16px; font-weight: 400 }
button { border: 1px solid var(--ink); background: var(--accent); color: var(--on-accent); font-weight: 600; cursor: pointer }
#continue button { height: auto; padding: 10px 12px; overflow-wrap: anywhere }
#continue small { display: block; font-size: 13px; font-weight: 400 }
#continue p { display: flex; align-items: center; gap: 12px; margin: 16px 0 12px; font-size: 13px }
#continue p::before, #continue p::after { content: ''; flex: 1; border-top: 1px solid #d3dbdf }
#continue:not([hidden]) ~ form button { background: #fff; color: var(--ink) }
button[aria-busy='true'] { opacity: 0.7; cursor: progress }
.check { display: flex; align-items: center; gap: 8px; font-weight: 400 }
.check input { width: 18px; height: 24px; margin: 0; accent-color: var(--ink) }
:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px }
[role='alert'] { padding: 10px 12px; border-radius: 8px; background: #fdeceb; color: #a8231b }
`;

const SCRIPT = `
const { origin: target, message, redirect } = JSON.parse(document.body.dataset.answer);
const tellsOpener = message && window.opener;
if (tellsOpener) opener.postMessage(message, target);
if (redirect) tellsOpener ? close() : location.replace(redirect);
`;

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

export function windowPolicy({ accent }: Brand, captchaSources: readonly string[]): string {
  const captcha = captchaSources.join(' ');
  return [
    "default-src 'none'",
    `style-src ${hashSource(accentStyle(accent) + STYLE)}`,
    `script-src ${[SCRIPT, CAPTCHA_SCRIPT, CONTINUE_SCRIPT].map(hashSource).join(' ')} ${captcha}`.trim(),
    ...(captcha ? [`frame-src ${captcha}`, `connect-src ${captcha}`] : []),
    'img-src data:',
    "form-action 'self'",
    "frame-ancestors 'none'",
    "base-uri 'none'",
  ].join('; ');
}

export function frame({ company, accent, logoUrl }: Brand, content: Html, answer?: Answer): string {
  return html`<!doctype html>
    <html lang="es-AR">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Ingresar · ${company}</title>
        <link rel="icon" href="data:," />
        ${new Html(`<style>${accentStyle(accent)}${STYLE}</style>`)}
      </head>
      <body data-answer="${JSON.stringify(answer)}">
        <main>
          <header>${company} ${logoUrl && html`<img src="${logoUrl}" alt="" />`}</header>
          ${content}
        </main>
        ${answer && new Html(`<script>${SCRIPT}</script>`)}
      </body>
    </html>`.text;
}
