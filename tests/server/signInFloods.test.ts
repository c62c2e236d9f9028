import { describe, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { partners } from '../../server/accounts/tables';
import { metricsOf } from '../../server/platform/operations/metrics';
import { digest } from '../../server/platform/secrets';
import { AUTHORIZE_PATH, requestToken } from '../../src/core/contract/identity';
import { impersonate } from '../../src/core/contract/operator/impersonation';
import { listKeys } from '../../src/core/contract/operator/keys';
import { inviteAsOperator } from '../../src/core/contract/operator/users';
import {
  changeExpiredPassword,
  changePassword,
  forgotPassword,
  resetPassword,
} from '../../src/core/contract/passwords';
import { openTestGateway } from '../support/gateway';

const { http, gateway, db, addPharmacy, addBuyer, operator } = await openTestGateway('empty');

const SHOP = 'https://tienda.example';
await db
  .insert(partners)
  .values({ key: 'tienda', name: 'Tienda', origins: [SHOP], permissions: [] });
const WINDOW = `${AUTHORIZE_PATH}?${new URLSearchParams({
  partner: 'tienda',
  redirect_uri: SHOP,
  state: 'state',
  code_challenge: digest('verifier'),
  code_challenge_method: 'S256',
})}`;
const WRONG = 'Mala2026';
const CHANGE = { currentPassword: WRONG, newPassword: 'Nueva2026', confirmPassword: 'Nueva2026' };

let addressCount = 0;
const newAddress = () => `192.0.2.${++addressCount}`;

const post = async (remoteAddress: string, path: string, payload: object, headers = {}) =>
  http.inject({ method: 'POST', url: `/${path}`, payload, remoteAddress, headers });
const signInFrom = (address: string, username: string, password = DEMO_PASSWORD) =>
  post(address, requestToken.path, { grant_type: 'password', username, password });

type Send = (index: number) => Promise<{ statusCode: number }>;

/** How many of the replies had each status. */
async function flood(length: number, send: Send) {
  const statuses: Record<number, number> = {};
  for (const { statusCode } of await Promise.all(Array.from({ length }, (_, index) => send(index))))
    statuses[statusCode] = (statuses[statusCode] ?? 0) + 1;
  return statuses;
}

async function hashesSoFar() {
  const { values } = await metricsOf(gateway.metrics).passwordChecks.get();
  return values.reduce((sum, { value }) => sum + value, 0);
}

async function floodAndCountHashes(length: number, send: Send) {
  const before = await hashesSoFar();
  const statuses = await flood(length, send);
  return { ...statuses, hashed: (await hashesSoFar()) - before };
}

describe('wrong passwords at once', () => {
  test.each([250, 2500])('%i for one name are hashed five times', async (length) => {
    const [address, username] = [newAddress(), await addPharmacy()];
    const outcome = await floodAndCountHashes(length, () => signInFrom(address, username, WRONG));
    expect(outcome).toEqual({ 400: 5, 429: length - 5, hashed: 5 });
    expect((await signInFrom(address, await addPharmacy())).statusCode).toBe(200);
  });

  test('2,500 for many names are hashed 100 times, and another address goes ahead', async () => {
    const [address, username] = [newAddress(), await addPharmacy()];
    const before = await hashesSoFar();
    const replies = Array.from({ length: 2500 }, (_, index) =>
      signInFrom(address, `nadie${index}`, WRONG),
    );
    expect((await replies.at(-1)!).json()).toMatchObject({
      statusCode: 429,
      message: expect.stringContaining('demasiados intentos en espera'),
    });
    expect((await signInFrom(newAddress(), username)).statusCode).toBe(200);
    expect((await hashesSoFar()) - before).toBeLessThan(50);
    expect(await flood(2500, (index) => replies[index]!)).toEqual({ 400: 100, 429: 2400 });
    expect((await hashesSoFar()) - before).toBe(101);
  });

  test('from many addresses, for one name, are hashed 50 times', async () => {
    const username = await addPharmacy();
    const outcome = await floodAndCountHashes(250, (index) =>
      signInFrom(`198.51.100.${index}`, username, WRONG),
    );
    expect(outcome).toEqual({ 400: 50, 429: 200, hashed: 50 });
  });

  test('from all over one IPv6 network count as from one address', async () => {
    const username = await addPharmacy();
    const outcome = await floodAndCountHashes(250, (index) =>
      signInFrom(`2001:db8::${index + 1}`, username, WRONG),
    );
    expect(outcome).toEqual({ 400: 5, 429: 245, hashed: 5 });
  });

  test.each([
    ['the sign-in window', WINDOW],
    ['the change form', changePassword.path],
    ["the expired password's form", changeExpiredPassword.path],
  ])('at %s are hashed five times', async (_, path) => {
    const [address, { username, token }] = [newAddress(), await addBuyer()];
    const fields = { ...CHANGE, username, userName: username, password: WRONG };
    const outcome = await floodAndCountHashes(250, () =>
      post(address, path, fields, { authorization: `Bearer ${token}` }),
    );
    expect(outcome).toEqual({ 400: 5, 429: 245, hashed: 5 });
  });
});

test('right passwords at once from one address all sign in, past every throttle', async () => {
  const address = newAddress();
  const usernames = [await addPharmacy(), await addPharmacy()];
  for (let tries = 0; tries < 4; tries++) await signInFrom(address, usernames[0]!, WRONG);
  const length = process.env.TEST_FULL ? 500 : 110;
  const statuses = await flood(length, (index) => signInFrom(address, usernames[index % 2]!));
  expect(statuses).toEqual({ 200: length });
});

test("of 250 uses of an invitation's link at once, one sets the password", async () => {
  const invited = { kunnr: await addPharmacy(), firstname: 'Ana', lastname: 'Paz' };
  const { link } = await operator.call(inviteAsOperator, { ...invited, email: 'ana@example.com' });
  const token = /token=([\w-]+)/.exec(link)?.[1];
  const fields = { token, password: 'Nueva2026', confirmPassword: 'Nueva2026' };
  const address = newAddress();
  const statuses = await flood(250, () => post(address, resetPassword.path, fields));
  expect(statuses).toEqual({ 200: 1, 400: 249 });
});

test('of 250 requests for a reset link at once, 20 are taken', async () => {
  const address = newAddress();
  const statuses = await flood(250, () =>
    post(address, forgotPassword.path, { email: 'nadie@example.com' }),
  );
  expect(statuses).toEqual({ 200: 20, 429: 230 });
});

test.each([
  [
    "partners' secrets",
    401,
    (address: string) =>
      post(address, impersonate.path, { partner: 'tienda', secret: 'x', kunnr: '1', staff: 'x' }),
  ],
  [
    'operator keys',
    401,
    (remoteAddress: string) =>
      http.inject({
        url: `/${listKeys.path}`,
        remoteAddress,
        headers: { authorization: 'Bearer botica_op_wrong' },
      }),
  ],
  [
    'codes',
    400,
    (address: string) =>
      post(address, requestToken.path, { grant_type: 'authorization_code', code: 'x' }),
  ],
])(
  'of 700 wrong %s at once, those that do not fit the queue are refused',
  async (_, status, send) => {
    const address = newAddress();
    expect(await flood(700, () => send(address))).toEqual({ [status]: 600, 429: 100 });
    expect((await send(address)).statusCode).toBe(status);
  },
);

test.each([requestToken.path, WINDOW, resetPassword.path, impersonate.path])(
  'a large body is not kept waiting at %s',
  async (path) => {
    const reply = await post(newAddress(), path, { padding: 'x'.repeat(40_000) });
    expect(reply.statusCode).toBe(413);
  },
);
