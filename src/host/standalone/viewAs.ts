/**
 * For the page on which staff see a customer's portal. The token comes in the address and stays in
 * this tab, so it replaces no session that the browser holds.
 */
import type {} from '../elements';

const KEY = 'botica:viewAs';

if (location.hash) sessionStorage.setItem(KEY, location.hash.slice(1));
history.replaceState(null, '', location.pathname);
const given = new URLSearchParams(sessionStorage.getItem(KEY) ?? '');

window.boticaConfig = { getAccessToken: () => given.get('token') };
document.addEventListener('readystatechange', () =>
  document
    .querySelector('botica-portal')
    ?.setAttribute('path', `/home?kunnr=${given.get('kunnr')}`),
);
