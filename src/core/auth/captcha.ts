/** reCAPTCHA v3, where the gateway has keys. Its script loads only when a form needs it. */
import { ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { CAPTCHA_HEADER, getCaptcha, type CaptchaAction } from '../contract/passwords';
import { defineMessages } from '../messages';
import { settings } from '../settings';

interface Recaptcha {
  ready(run: () => void): void;
  execute(siteKey: string, options: { action: string }): Promise<string>;
}

type Ask = (action: CaptchaAction) => Promise<string | undefined>;

const text = defineMessages('captcha', {
  notLoaded: 'No pudimos cargar la verificación de seguridad. Revisá tu conexión y reintentá.',
});

let prepared: Promise<Ask> | undefined;

/** Call it when a form appears: the score is better for having watched the form being filled. */
export function prepareCaptcha(): void {
  prepare().catch(() => undefined);
}

/** A token serves one call, within two minutes. Undefined when the gateway asks for none. */
export async function captchaToken(action: CaptchaAction): Promise<string | undefined> {
  return (await prepare())(action);
}

/** For a call that takes the token as a header. A partner's page never loads the captcha. */
export async function captchaHeaders(action: CaptchaAction): Promise<Record<string, string>> {
  const token = settings.partner ? undefined : await captchaToken(action);
  return token ? { [CAPTCHA_HEADER]: token } : {};
}

function prepare(): Promise<Ask> {
  return (prepared ??= load().catch((error: unknown) => {
    prepared = undefined;
    throw error;
  }));
}

async function load(): Promise<Ask> {
  const { captcha } = await call(getCaptcha, {});
  if (!captcha) return () => Promise.resolve(undefined);
  const recaptcha = await addScript(captcha.scriptUrl).catch(notLoaded);
  return async (action) => {
    try {
      return await recaptcha.execute(captcha.siteKey, { action });
    } catch {
      return notLoaded();
    }
  };
}

async function addScript(src: string): Promise<Recaptcha> {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
  const { grecaptcha } = window as unknown as { grecaptcha: Recaptcha };
  return new Promise((resolve) => grecaptcha.ready(() => resolve(grecaptcha)));
}

function notLoaded(): never {
  throw new ApiError(400, 'captcha_not_loaded', text.notLoaded);
}
