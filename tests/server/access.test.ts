/** Made from the contract: a new call is covered here as soon as it has a route. */
import { eq } from 'drizzle-orm';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { startSession, type SessionStart } from '../../server/accounts/sessions';
import { partners, users } from '../../server/accounts/tables';
import { issueTokens } from '../../server/accounts/tokens';
import { routes } from '../../server/domains';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { PERMISSIONS } from '../../src/core/rules/roles';
import { openTestGateway } from '../support/gateway';

const { http, gateway, db, addPharmacy } = await openTestGateway('empty');

const ENDPOINTS = routes.map(({ endpoint }) => endpoint);
const FOR_USERS = ENDPOINTS.filter(({ needs }) => needs !== 'anyone' && needs !== 'operator');

const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;

async function ownerToken(session: Partial<SessionStart> = {}) {
  const kunnr = await addPharmacy();
  const [owner] = await db.select().from(users).where(eq(users.kunnr, kunnr));
  const started = await startSession(db, { ...session, userId: owner!.id }, gateway.now());
  return (await issueTokens(gateway, started)).access_token;
}

/** With no input, as every check that is tested here comes before the input's. */
async function outcomeOf({ method, path }: Endpoint, token?: string, query = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const reply = await http.inject({
    method,
    url: `/${path.replace(/{\w+}/g, '1')}`,
    query,
    headers,
  });
  return reply.statusCode < 300 ? 'answered' : `${reply.statusCode} ${reply.json().code}`;
}

async function expectEach(
  endpoints: Endpoint[],
  expected: RegExp,
  attempt: (endpoint: Endpoint) => Promise<string>,
) {
  const unexpected = [];
  for (const endpoint of endpoints) {
    const outcome = await attempt(endpoint);
    if (!expected.test(outcome)) unexpected.push(`${nameOf(endpoint)}: ${outcome}`);
  }
  expect(endpoints.length).toBeGreaterThan(3);
  expect(unexpected).toEqual([]);
}

test('every call of the contract has a route, and only one', async () => {
  const files = readdirSync('src/core/contract', { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts'),
  );
  const modules = await Promise.all(
    files.map((file) => import(resolve('src/core/contract', file))),
  );
  const declared = modules.flatMap(Object.values).filter((value) => value?.method && value.path);
  const mounted = ENDPOINTS.map(nameOf);
  expect(declared.map(nameOf).filter((name) => !mounted.includes(name))).toEqual([]);
  expect(new Set(mounted).size).toBe(mounted.length);
});

test('with no token, or one that is made up, only the open calls answer', async () => {
  const closed = ENDPOINTS.filter(({ needs }) => needs !== 'anyone');
  await expectEach(closed, /^401 /, (endpoint) => outcomeOf(endpoint));
  await expectEach(closed, /^401 /, (endpoint) => outcomeOf(endpoint, 'a.b.c'));
});

test('an open call that is sent nothing does not fail', async () => {
  const open = ENDPOINTS.filter(({ needs }) => needs === 'anyone');
  await expectEach(open, /^(answered|4)/, (endpoint) => outcomeOf(endpoint));
});

test('a user who holds every permission but those that a call needs gets 403', async () => {
  await db.insert(partners).values({ key: 'narrow', name: 'Narrow', origins: [], permissions: [] });
  const token = await ownerToken({ partnerKey: 'narrow' });
  const guarded = FOR_USERS.filter(({ needs }) => needs !== 'user');
  await expectEach(guarded, /^403 forbidden$/, async (endpoint) => {
    const permissions = PERMISSIONS.filter((held) => !endpoint.needs.includes(held));
    await db.update(partners).set({ permissions });
    return outcomeOf(endpoint, token);
  });
});

test('an impersonator can make every call that reads, and none that writes', async () => {
  const token = await ownerToken({ impersonator: 'staff' });
  const attempt = (endpoint: Endpoint) => outcomeOf(endpoint, token);
  await expectEach(
    FOR_USERS.filter(({ writes }) => writes),
    /^403 read_only$/,
    attempt,
  );
  await expectEach(
    FOR_USERS.filter(({ writes }) => !writes),
    /^(?!401|403 (forbidden|read_only)|500)/,
    attempt,
  );
});

test('every PUT and DELETE says that it writes', () => {
  const changing = ENDPOINTS.filter(({ method }) => method === 'PUT' || method === 'DELETE');
  expect(changing.filter(({ writes }) => !writes).map(nameOf)).toEqual([]);
});

test("an owner's token opens none of the operator's calls, nor the operator's key a user's", async () => {
  const token = await ownerToken();
  const operators = ENDPOINTS.filter(({ path }) => path.startsWith('operator/'));
  await expectEach(operators, /^401 /, (endpoint) => outcomeOf(endpoint, token));
  await expectEach(FOR_USERS, /^401 /, (endpoint) => outcomeOf(endpoint, gateway.localKey));
});

test('no call answers about another pharmacy', async () => {
  const [token, kunnr] = [await ownerToken(), await addPharmacy()];
  await expectEach(FOR_USERS, /^403 forbidden$/, (endpoint) =>
    outcomeOf(endpoint, token, { kunnr }),
  );
});
