/**
 * The calls that a signed-in page's search and buy buttons will make as soon as they start. The
 * loader makes them beside the chunks, which saves a round trip. One that the widgets then make
 * differently, as in another branch, is only wasted.
 */
import { keyOfCall, type EarlyReplies } from '../core/api/earlyReplies';
import { claimsOf } from '../core/auth/claims';
import type { Session } from '../core/auth/sessionOf';
import { PLAIN_CLAIM, PLAIN_METHOD } from '../core/rules/wire';
import { scoped, type Settings } from '../core/settings';

/** After this long, a reply that nothing has taken is stale. */
const MAX_REPLY_AGE = 10_000;

export const earlyReplies: EarlyReplies = new Map();

/** It throws where there is no stored session, or no storage. */
export function makeFirstCalls(settings: Settings): void {
  const stored = (name: string, place = localStorage): string =>
    JSON.parse(place.getItem(scoped(name, settings)) ?? 'null') as string;
  const token = stored('access_token');
  const claims = claimsOf(token);
  const isUsable = claims[PLAIN_CLAIM] && Date.now() < Number(stored('expires_at'));
  if (!isUsable || settings.getAccessToken || settings.api === location.origin) return;
  const kunnr =
    settings.branch?.padStart(10, '0') ??
    stored(`tabBranch:${claims.sub}`, sessionStorage) ??
    stored(`branch:${claims.sub}`) ??
    claims.kunnr_id;

  function ask(path: string, query: object, json = ''): void {
    const address = `${settings.api}/${path}?${new URLSearchParams({ ...query })}`;
    const body = `${JSON.stringify({ Authorization: `Bearer ${token}` })}\n${json}`;
    const signal = AbortSignal.timeout(MAX_REPLY_AGE);
    signal.onabort = () => earlyReplies.clear();
    const reply = fetch(address, { method: 'POST', body, signal }).catch(() => undefined);
    earlyReplies.set(keyOfCall(address, body), reply);
  }

  const search = document.querySelector('botica-search[query]:not([query=""])');
  if (search) {
    ask('search/v3/materiales', {
      kunnr,
      searchText: search.getAttribute('query'),
      SearchType: search.getAttribute('type') ?? 'All',
      take: (claims.page_sizes as Session['pageSizes'])?.list,
      ...{ skip: 1, propertyName: 'DES', orderType: 'A', bestFirst: true },
      [PLAIN_METHOD]: 'GET',
    });
  }
  const buttons = [...document.querySelectorAll('botica-buy-button[code]')];
  const codes = [...new Set(buttons.map((button) => button.getAttribute('code')))];
  if (codes.length > 0)
    ask('search/v3/materiales/getbycodes', {}, JSON.stringify({ kunnr, codes }));
}
