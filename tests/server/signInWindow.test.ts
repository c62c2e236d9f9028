/** Continuing as the portal's user, and the partner's look. */
import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { accentStyle } from '../../server/accounts/signInWindow/accentStyle';
import { requestToken, revokeToken } from '../../src/core/contract/identity';
import { viewAsCustomer } from '../../src/core/contract/operator/customers';
import {
  removePartnerLogo,
  setPartnerAccent,
  setPartnerLogo,
} from '../../src/core/contract/operator/partners';
import { inProcess } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { byPassword, submitWindow } from '../support/partnerLinks';

const { http, anonymous, operator, addBuyer, advance } = await openTestGateway();

const submit = (form: Record<string, string>, partner = 'gpsfarma') =>
  submitWindow(inProcess(http), form, { link: false, partner });
const redeem = ({ code, verifier }: { code?: string; verifier: string }) =>
  anonymous.call(requestToken, { grant_type: 'authorization_code', code, code_verifier: verifier });
const renew = (refresh_token: string) =>
  anonymous.call(requestToken, { grant_type: 'refresh_token', refresh_token });

test("the portal's session gives the partner a narrower one, and goes on", async () => {
  const { username, tokens } = await addBuyer();
  const given = await redeem(await submit({ session: tokens.refresh_token, shown: username }));
  const { preferred_username, Perfil, site_profile } = decodeJwt(given.access_token);
  expect(preferred_username).toBe(username);
  expect([Perfil, site_profile].map((held) => Object.keys(held!))).toEqual([
    ['comprar'],
    ['comprar'],
  ]);
  expect(await renew(tokens.refresh_token)).toHaveProperty('access_token');
});

test("only the shown user's own, living session of the portal continues", async () => {
  const { username, kunnr, tokens } = await addBuyer();
  async function expectRefused(session: string, shown = username) {
    const { code, text } = await submit({ session, shown });
    expect(code).toBeUndefined();
    expect(text).toContain('Tu sesión del portal terminó');
  }
  await expectRefused('');
  await expectRefused(tokens.access_token);
  await expectRefused(tokens.refresh_token, 'titular');
  await expectRefused((await redeem(await submit(byPassword(username)))).refresh_token);
  await expectRefused((await operator.call(viewAsCustomer, { kunnr })).refresh_token);

  const { refresh_token } = await renew(tokens.refresh_token);
  advance(61_000);
  await expectRefused(tokens.refresh_token);
  await anonymous.call(revokeToken, { token: refresh_token });
  await expectRefused(refresh_token);
});

test("a partner's window has its logo and accent, and no other's does", async () => {
  const key = 'gpsfarma';
  const pageOf = async (partner: string) => (await submit({ session: '' }, partner)).text;
  await operator.call(setPartnerAccent, { key, accent: 'FD0' });
  await operator.call(
    setPartnerLogo,
    { key },
    { file: '<svg xmlns="http://www.w3.org/2000/svg"/>' },
  );
  expect(await pageOf(key)).toMatch(/--accent: #ffdd00[^]*<img src="data:image\/svg/);
  expect(await pageOf('bonusfarma')).not.toMatch(/#ffdd00|<img/);

  await expect(operator.call(setPartnerAccent, { key, accent: 'red}' })).rejects.toThrow(
    'not a colour',
  );
  await expect(operator.call(setPartnerLogo, { key }, { file: 'hola' })).rejects.toThrow(
    'not a PNG',
  );
  await expect(operator.call(removePartnerLogo, { key: 'nadie' })).rejects.toThrow('no partner');

  await operator.call(setPartnerAccent, { key, accent: null });
  await operator.call(removePartnerLogo, { key });
  expect(await pageOf(key)).not.toMatch(/#ffdd00|<img/);
});

/** WCAG 2's ratio. */
function contrast(...colours: string[]) {
  const [dark, light] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((one, other) => one - other);
  return light / dark;
}

test('buttons and links are readable with each of the 4,096 short colours', () => {
  const ratios = Array.from({ length: 4096 }, (_, index) => {
    const given = `#${index.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`;
    const [accent, onAccent, ink] = accentStyle(given).match(/#\w{6}/g)!;
    return Math.min(contrast(accent, onAccent), contrast(ink, '#f6f8f9'));
  });
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
});
