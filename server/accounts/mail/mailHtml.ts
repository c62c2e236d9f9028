import { html, type Html } from '../../platform/html';

const BODY = 'max-width:520px;margin:0 auto;padding:24px;color:#17242b;font:15px/1.5 sans-serif';
const BUTTON =
  'display:inline-block;padding:10px 18px;border-radius:8px;background:#0b6e62;color:#fff;font-weight:600;text-decoration:none';

/** The page that every mail's HTML goes in. */
export function mailHtml(content: Html): string {
  return html`<!doctype html>
    <html lang="es-AR">
      <body style="${BODY}">
        ${content}
      </body>
    </html>`.text;
}

export function mailButton(label: string, address: string): Html {
  return html`<p><a href="${address}" style="${BUTTON}">${label}</a></p>`;
}
