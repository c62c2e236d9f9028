/**
 * Goes after the form, and puts the captcha's answer in its `token` field as it is sent. If none
 * comes in time, it says so and leaves what was typed, for another try.
 */
export const CAPTCHA_SCRIPT = `
const form = document.getElementById('credentials');
const button = form.querySelector('button');
const { siteKey, scriptUrl } = form.dataset;
let loads = 0;

function load() {
  // At the same address, the browser would make a retry wait for the request that hangs.
  const src = loads++ ? scriptUrl + '&attempt=' + loads : scriptUrl;
  return new Promise((onload, onerror) => {
    const script = document.createElement('script');
    document.head.append(Object.assign(script, { src, onload, onerror }));
  });
}

let loading = load();
loading.catch(() => (loading = undefined));

async function askForToken() {
  if (!window.grecaptcha) await (loading ??= load());
  await new Promise((ready) => grecaptcha.ready(ready));
  return grecaptcha.execute(siteKey, { action: 'login' });
}

function showFailure() {
  const alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  alert.textContent = 'No pudimos cargar la verificación de seguridad. Revisá tu conexión y reintentá.';
  form.before(alert);
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (button.hasAttribute('aria-busy')) return;
  button.setAttribute('aria-busy', 'true');
  document.querySelector('[role=alert]')?.remove();
  try {
    const timeout = new Promise((_, reject) => setTimeout(reject, 10000));
    form.token.value = await Promise.race([askForToken(), timeout]);
    form.submit();
  } catch {
    loading = undefined;
    showFailure();
  }
  button.removeAttribute('aria-busy');
});
`;
