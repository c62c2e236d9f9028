import { expect, test } from 'vitest';
import { cutoffsAfter } from '../../server/accounts/cutoffs';
import { digest } from '../../server/platform/secrets';
import { getActiveDeliveries, getCustomerStatus } from '../../src/core/contract/account';
import { getCart } from '../../src/core/contract/cart';
import { AUTHORIZE_PATH, requestToken, revokeToken } from '../../src/core/contract/identity';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { openTestGateway } from '../support/gateway';

const { http, anonymous, signIn, withToken, advance, setClock } = await openTestGateway();

const PARTNER = 'http://localhost:5000';
const VERIFIER = 'v'.repeat(43);

const refresh = (refresh_token: string) =>
  anonymous.call(requestToken, { grant_type: 'refresh_token', refresh_token });

async function signInAtWindow(origin: string) {
  const reply = await http.inject({
    method: 'POST',
    url: `/${AUTHORIZE_PATH}`,
    query: {
      partner: 'gpsfarma',
      redirect_uri: `${origin}/shop`,
      state: '"><script>',
      code_challenge: digest(VERIFIER),
      code_challenge_method: 'S256',
    },
    payload: { username: 'titular', password: 'Botica2026' },
  });
  return { reply, code: /botica_code=([\w-]+)/.exec(reply.body)?.[1] };
}

const redeem = (code?: string, code_verifier = VERIFIER, origin = PARTNER) =>
  anonymous.call(
    requestToken,
    { grant_type: 'authorization_code', code, code_verifier },
    { headers: { origin } },
  );

test('a wrong password and an unknown user are refused alike', async () => {
  const refusal = {
    statusCode: 400,
    error: 'invalid_grant',
    message: expect.stringMatching(/^Ingresaste/),
  };
  await expect(signIn('titular', 'wrong')).rejects.toMatchObject(refusal);
  await expect(signIn('nadie')).rejects.toMatchObject(refusal);
  await expect(signIn('vencida')).rejects.toMatchObject({ error: 'expired_password' });
});

test('an access token expires, and one that was altered is refused', async () => {
  const buyer = await signIn(' Titular ');
  const [header, , signature] = buyer.token!.split('.');
  const otherClaims = (await signIn('vecina')).token!.split('.')[1];
  const forged = withToken([header, otherClaims, signature].join('.'));
  await expect(forged.call(getCart)).rejects.toMatchObject({ statusCode: 401 });
  // Once in use, its signature is no longer checked, but its time must be.
  await buyer.call(getCart);
  advance(3_601_000);
  await expect(buyer.call(getCart)).rejects.toMatchObject({ statusCode: 401 });
  const renewed = withToken((await refresh(buyer.tokens.refresh_token)).access_token);
  expect((await renewed.call(getCustomerStatus)).estadoID).toBe('');
});

test('a rotated refresh token gives the same successor for 60 s, and then ends the session', async () => {
  const { refresh_token } = (await signIn('titular')).tokens;
  const [first, second] = await Promise.all([refresh(refresh_token), refresh(refresh_token)]);
  expect(first.refresh_token).not.toBe(refresh_token);
  expect(second.refresh_token).toBe(first.refresh_token);
  advance(61_000);
  await expect(refresh(refresh_token)).rejects.toMatchObject({ error: 'invalid_grant' });
  await expect(withToken(first.access_token).call(getCart)).rejects.toMatchObject({
    statusCode: 401,
  });
});

test('signing out ends the session at the next call', async () => {
  const buyer = await signIn('titular');
  await anonymous.call(revokeToken, { token: buyer.tokens.refresh_token });
  await expect(buyer.call(getCart)).rejects.toMatchObject({ statusCode: 401 });
});

test("a partner's code serves once, and its token holds only what the partner may do", async () => {
  const { code, reply } = await signInAtWindow(PARTNER);
  expect(reply.body).not.toContain('"><script>');
  const buyer = withToken((await redeem(code)).access_token);
  expect((await buyer.call(getCart)).version).toBeTruthy();
  await expect(buyer.call(searchOrders)).rejects.toMatchObject({ statusCode: 403 });
  await expect(redeem(code)).rejects.toMatchObject({ error: 'invalid_grant' });
});

test('a code is no use without its verifier, from another origin, or late', async () => {
  const fresh = async () => (await signInAtWindow(PARTNER)).code;
  const refused = { error: 'invalid_grant' };
  await expect(redeem(await fresh(), 'x'.repeat(43))).rejects.toMatchObject(refused);
  await expect(redeem(await fresh(), VERIFIER, 'http://localhost:5001')).rejects.toMatchObject(
    refused,
  );
  const late = await fresh();
  advance(121_000);
  await expect(redeem(late)).rejects.toMatchObject(refused);
});

test.each(['https://shop.example', 'http://localhost.example'])(
  '%s gets no code, and a 403 that it can read',
  async (origin) => {
    const { code, reply } = await signInAtWindow(origin);
    expect([code, reply.statusCode]).toEqual([undefined, 403]);
    const call = await http.inject({
      method: 'POST',
      url: `/${getCart.path}`,
      headers: { origin },
    });
    expect(call.json()).toMatchObject({ statusCode: 403, code: 'unregistered_origin' });
    expect(call.headers['access-control-allow-origin']).toBe('*');
  },
);

test("a partner's page may not use the password grant", async () => {
  const credentials = { grant_type: 'password', username: 'titular', password: 'Botica2026' };
  const attempt = anonymous.call(requestToken, credentials, { headers: { origin: PARTNER } });
  await expect(attempt).rejects.toMatchObject({ statusCode: 403 });
});

test('a call may name a branch, and no other pharmacy', async () => {
  const buyer = await signIn('titular');
  expect((await buyer.call(getCustomerStatus, { kunnr: '100003' })).bbbnr).toBeNull();
  for (const kunnr of ['0000200001', 200001, '0000999999', 'x', ['0000100001'], {}]) {
    await expect(buyer.call(getCart, { kunnr })).rejects.toMatchObject({ statusCode: 403 });
  }
});

test.each([
  ['excedida', 'E'],
  ['inhabilitada', 'T'],
])('%s has status %s', async (username, status) => {
  expect((await (await signIn(username)).call(getCustomerStatus)).estadoID).toBe(status);
});

test("cut-offs follow Buenos Aires's clock, and skip Sundays and holidays", async () => {
  setClock('2027-03-06T21:59:00Z');
  const { rowList } = await (await signIn('titular')).call(getActiveDeliveries, { take: 2 });
  expect(rowList.map((row) => row.cutoffDate)).toEqual([
    '2027-03-06T22:00:00.000Z',
    '2027-03-08T14:30:00.000Z',
  ]);
  const schedule = { cutoffTimes: ['23:00'], weekdays: [1, 2], holidays: ['2027-03-08'] };
  expect(cutoffsAfter(schedule, new Date('2027-03-07T12:00Z'), 1)).toEqual([
    new Date('2027-03-10T02:00Z'),
  ]);
});
