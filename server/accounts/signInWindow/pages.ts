import { Html, html } from '../../platform/html';
import type { Refusal } from '../../platform/Refusal';
import type { Partner } from '../origins';
import { allowedOnSite } from '../sessions';
import { CAPTCHA_SCRIPT } from './captchaScript';
import { CONTINUE_SCRIPT } from './continueScript';
import { frame, type Brand } from './frame';

/** What the partner's page that opened the window asks for. */
export interface SignInRequest {
  page: URL;
  state: string;
  challenge: string;
  /** A standard OAuth client, which is sent back with `code` and `state` and hears no message. */
  wantsQuery: boolean;
  /** It asks to link the user's account there, and not for one sign-in. */
  wantsLink: boolean;
}

interface Form {
  brand: Brand;
  partner: Partner;
  signInRequest: SignInRequest;
  captcha: { siteKey: string; scriptUrl: string } | null;
  username?: string;
  refusal?: Refusal;
}

const REMEMBER_BOX = html`<label class="check">
  <input name="remember" type="checkbox" /> Recordarme
</label>`;

const CONTINUE_FORM = html`<form id="continue" method="post" hidden>
    <input name="session" type="hidden" />
    <input name="shown" type="hidden" />
    <button>Continuar como <span></span> <small></small></button>
    <p>o con otro usuario</p>
  </form>
  ${new Html(`<script>${CONTINUE_SCRIPT}</script>`)}`;

export function formPage({
  brand,
  partner,
  signInRequest,
  captcha,
  username,
  refusal,
}: Form): string {
  return frame(
    brand,
    html`${consent(partner, signInRequest)}
      ${refusal && alert(refusal, refusal.code === 'expired_password' && changeLink(username))}
      ${!refusal && CONTINUE_FORM}
      <form
        id="credentials"
        method="post"
        data-site-key="${captcha?.siteKey}"
        data-script-url="${captcha?.scriptUrl}"
      >
        <input name="token" type="hidden" />
        <label>
          Usuario
          <input
            name="username"
            value="${username}"
            autocomplete="username"
            autocapitalize="none"
            required
            ${!username && html`autofocus`}
          />
        </label>
        <label>
          Contraseña
          <input
            name="password"
            type="password"
            autocomplete="current-password"
            required
            ${!!username && html`autofocus`}
          />
        </label>
        ${!signInRequest.wantsLink && REMEMBER_BOX}
        <button>${signInRequest.wantsLink ? 'Ingresar y vincular' : 'Ingresar'}</button>
      </form>
      <p class="aside">
        <a href="/login/forgot-pass" target="_blank">Olvidé mi contraseña</a>
      </p>
      ${captcha && new Html(`<script>${CAPTCHA_SCRIPT}</script>`)}`,
  );
}

export function answerPage(
  brand: Brand,
  { page, state, wantsQuery }: SignInRequest,
  code: string,
): string {
  const back = new URL(page);
  // The widgets' names are prefixed, as the page that hosts them may have a `code` of its own.
  const prefix = wantsQuery ? '' : 'botica_';
  back.searchParams.set(`${prefix}code`, code);
  back.searchParams.set(`${prefix}state`, state);
  return frame(
    brand,
    html`<h1>Listo</h1>
      <p>Ya podés <a href="${back.href}">volver al sitio</a>.</p>`,
    { origin: page.origin, message: wantsQuery ? undefined : { state, code }, redirect: back.href },
  );
}

/** The asking page hears of the refusal, which holds no secret, but the user is never sent there. */
export function refusalPage(brand: Brand, refusal: Refusal, signInRequest?: SignInRequest): string {
  const message = { state: signInRequest?.state, error: refusal.code, message: refusal.message };
  return frame(
    brand,
    html`<h1>No podés ingresar desde este sitio</h1>
      ${alert(refusal)}`,
    signInRequest && { origin: signInRequest.page.origin, message },
  );
}

/** It opens in a tab of its own, as this window must stay to finish the sign-in. */
function changeLink(username = ''): Html {
  const address = `/change-password?user=${encodeURIComponent(username)}`;
  return html`<a href="${address}" target="_blank">Cambiar contraseña</a>`;
}

function alert({ message }: Refusal, link: Html | false = false): Html {
  return html`<p role="alert">${message} ${link}</p>`;
}

/** What the user agrees to by going on. */
function consent({ name, permissions }: Partner, { page, wantsLink }: SignInRequest): Html {
  const mayDo = abilities(allowedOnSite(permissions, wantsLink));
  const site = html`<strong>${name}</strong> (${page.host}) va a poder ${mayDo}`;
  return wantsLink
    ? html`<h1>Vinculá tu cuenta</h1>
        <p>
          ${site}, sin que vuelvas a ingresar acá. No va a ver tu contraseña. Podés desvincularla
          cuando quieras, desde tu perfil en el portal.
        </p>`
    : html`<h1>Ingresá a tu cuenta</h1>
        <p>${site}. No va a ver tu contraseña.</p>`;
}

function abilities(permissions: readonly string[]): string {
  const allows = (prefix: string): boolean => permissions.some((held) => held.startsWith(prefix));
  const phrases = [
    allows('comprar:Consultar') && 'ver tus precios',
    allows('comprar:Generar') && 'hacer pedidos en tu nombre',
    allows('historial') && 'ver tu historial',
    allows('devoluciones') && 'gestionar tus devoluciones',
    (allows('gestion') || allows('Pagos')) && 'ver tu deuda',
    allows('Pagos:Crear') && 'solicitar pagos',
    allows('usuarios') && 'administrar tus usuarios',
  ].filter((phrase) => phrase !== false);
  return new Intl.ListFormat('es').format(phrases) || 'saber quién sos';
}
