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

const CAPTCHA_TIMEOUT = 10_000;

let prepared: Promise<Ask> | undefined;
let loads = 0;

/** Call it when a form appears: reCAPTCHA scores better when it has seen the form being filled. */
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
  const recaptcha = await withTimeout(() => addScript(captcha.scriptUrl));
  return (action) => withTimeout(() => recaptcha.execute(captcha.siteKey, { action }));
}

/** A filtering proxy can leave the script, or its own calls, waiting without ever failing. */
async function withTimeout<Result>(step: () => Promise<Result>): Promise<Result> {
  try {
    return await new Promise((resolve, reject) => {
      setTimeout(reject, CAPTCHA_TIMEOUT);
      step().then(resolve, reject);
    });
  } catch {
    throw new ApiError(400, 'captcha_not_loaded', text.notLoaded);
  }
}

async function addScript(address: string): Promise<Recaptcha> {
  // At the same address, the browser would make a retry wait for the request that hangs.
  const src = loads++ ? `${address}&attempt=${loads}` : address;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
  const { grecaptcha } = window as unknown as { grecaptcha: Recaptcha };
  return new Promise((resolve) => grecaptcha.ready(() => resolve(grecaptcha)));
}
