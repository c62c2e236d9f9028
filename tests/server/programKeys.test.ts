import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startSession } from '../../server/accounts/sessions';
import { partners, users } from '../../server/accounts/tables';
import { issueTokens } from '../../server/accounts/tokens';
import { routes } from '../../server/domains';
import { dayAt } from '../../server/platform/time';
import { download } from '../../src/core/contract/download';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { getCart } from '../../src/core/contract/cart';
import { importFile } from '../../src/core/contract/operator/imports';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import { switchCustomerKeys } from '../../src/core/contract/operator/programKeys';
import { getOrder } from '../../src/core/contract/orderChanges';
import {
  createProgramKey,
  listProgramKeys,
  revokeProgramKey,
} from '../../src/core/contract/programKeys';
import { orderByReference, quoteLines } from '../../src/core/contract/programOrders';
import { keyScopesOf } from '../../src/core/rules/programKeys';
import { PERMISSIONS } from '../../src/core/rules/roles';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { addProgram, linesOf, refusalOf } from '../support/programs';

const RATE_LIMIT = 600;
const app = await openTestGateway('empty', { RATE_LIMIT: String(RATE_LIMIT) });
const { db, http, gateway, operator, addBuyer, addProduct } = app;

const ENDPOINTS = routes.map(({ endpoint }) => endpoint);
const OPEN_TO_KEYS = ENDPOINTS.filter((endpoint) => keyScopesOf(endpoint).length > 0);
const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;
const quote = (caller, kunnr?: string) => caller.call(quoteLines, { lines: [], kunnr });

async function addChain() {
  const head = await addBuyer();
  const branch = (name: string) => addBuyer({ name, parentKunnr: head.kunnr });
  return { head, north: await branch('Norte'), south: await branch('Sur') };
}

test('a key is shown once, tells its last use, and stops when it is revoked', async () => {
  const { head, north } = await addChain();
  const { id, key } = await head.call(createProgramKey, { name: ' Caja\n1 ' });
  const program = app.withToken(key);
  expect((await head.call(listProgramKeys)).rowList).toMatchObject([
    { name: 'Caja 1', scopes: ['quote', 'order', 'read'], branches: null, lastUsedAt: null },
  ]);
  expect((await quote(program, north.kunnr)).kunnr).toBe(north.kunnr);
  const listed = await head.call(listProgramKeys);
  expect(listed.rowList[0]!.lastUsedAt).toMatch(/^20/);
  // As after a lost reply.
  await expect(head.call(createProgramKey, { name: 'caja 1' })).rejects.toThrow(
    'revocala y creá otra',
  );

  expect(await refusalOf(north.call(revokeProgramKey, { id }))).toBe('404 not_found');
  expect(await refusalOf(head.call(revokeProgramKey, { id: 'no-uuid' }))).toBe('404 not_found');
  await head.call(revokeProgramKey, { id });
  await head.call(revokeProgramKey, { id });
  expect(await refusalOf(quote(program))).toBe('401 invalid_key');
  const trail = await operator.call(getAuditTrail, { customer: head.kunnr, type: 'programKey.' });
  expect(trail.rowList.map(({ type, actor }) => [type, actor.name])).toEqual([
    ['programKey.revoked', head.username],
    ['programKey.created', head.username],
  ]);
  expect(JSON.stringify([listed, trail])).not.toContain(key);

  const ofBranch = await addProgram(app, north);
  expect(await refusalOf(quote(ofBranch, head.kunnr))).toBe('403 forbidden');
  expect((await head.call(listProgramKeys)).rowList).toMatchObject([
    { branches: [{ name: 'Norte' }] },
  ]);
  await head.call(revokeProgramKey, { id: ofBranch.id });
  expect(await refusalOf(quote(ofBranch))).toBe('401 invalid_key');
});

test("only an owner makes keys, on the distributor's site, within bounds, and they end with the owner's role", async () => {
  const [owner, stranger] = [await addBuyer(), await addBuyer()];
  const make = (fields, caller = owner, headers = {}) =>
    caller.call(createProgramKey, { name: 'Otra', ...fields }, { headers });
  expect(await refusalOf(make({ name: ' ' }))).toBe('400 invalid_name');
  expect(await refusalOf(make({ scopes: [] }))).toBe('400 invalid_scopes');
  expect(await refusalOf(make({ scopes: ['pay'] }))).toBe('400 invalid_request');
  expect(await refusalOf(make({ kunnrs: [] }))).toBe('400 invalid_kunnrs');
  await expect(make({ kunnrs: [stranger.kunnr] })).rejects.toThrow(
    `La cuenta ${stranger.kunnr} no es`,
  );

  const isOwner = eq(users.kunnr, owner.kunnr);
  const [{ id: userId }] = await db.select().from(users).where(isOwner);
  await db
    .insert(partners)
    .values({ key: 'site', name: 'Site', origins: [], permissions: [...PERMISSIONS] });
  const session = await startSession(db, { userId, partnerKey: 'site' }, gateway.now());
  const atPartner = app.withToken((await issueTokens(gateway, session)).access_token);
  expect(await refusalOf(make({}, atPartner))).toBe('403 own_site_only');
  expect(await refusalOf(atPartner.call(listProgramKeys))).toBe('403 own_site_only');

  const program = await addProgram(app, owner);
  const outcomes = await Promise.all(
    Array.from({ length: 22 }, (_, at) => refusalOf(make({ name: `K${at}` }))),
  );
  expect(outcomes.filter((outcome) => outcome !== 'answered')).toEqual(
    Array(3).fill('409 too_many_keys'),
  );

  for (const demotion of [{ orderLimit: 100 }, { orderLimit: null, role: 'Comprador' }]) {
    await db.update(users).set(demotion).where(isOwner);
    expect(await refusalOf(quote(program))).toBe('401 invalid_key');
    expect(await refusalOf(make({}))).toBe('403 forbidden');
  }
});

test("the distributor turns a branch's keys off, or a whole chain's", async () => {
  const { head, north, south } = await addChain();
  const [program, ofBranch] = [await addProgram(app, head), await addProgram(app, north)];
  const lines = linesOf([await addProduct(), 1]);
  const { orderNumber } = await program.call(orderByReference, {
    reference: 'a',
    lines,
    kunnr: south.kunnr,
  });
  const turn = ({ kunnr }, areKeysOff: boolean) =>
    operator.call(switchCustomerKeys, { kunnr, areKeysOff });

  await turn(south, true);
  expect(await refusalOf(quote(program, south.kunnr))).toBe('403 keys_off');
  expect(await refusalOf(program.call(getOrder, { orderNumber }))).toBe('404 order_not_found');
  expect(await refusalOf(quote(program, north.kunnr))).toBe('answered');

  await turn(head, true);
  await operator.call(
    importFile,
    { kind: 'customers' },
    { file: `Cliente;Nombre\n${head.kunnr};Otro nombre` },
  );
  const refused = [quote(program), quote(ofBranch), addProgram(app, north)];
  expect(await Promise.all(refused.map(refusalOf))).toEqual(Array(3).fill('403 keys_off'));
  expect(await refusalOf(quote(head))).toBe('answered');
  await turn(head, false);
  expect(await refusalOf(quote(ofBranch))).toBe('answered');
});

test('of the whole contract, a key quotes, orders and reads histories, each by its scope', async () => {
  const owner = await addBuyer();
  const reached: Record<string, string[]> = {};
  for (const scope of ['quote', 'order', 'read']) {
    const headers = {
      authorization: `Bearer ${(await addProgram(app, owner, { scopes: [scope] })).key}`,
    };
    reached[scope] = [];
    for (const endpoint of ENDPOINTS.filter(({ needs }) => needs !== 'anyone')) {
      const url = `/${endpoint.path.replace(/{\w+}/g, '1')}`;
      const { statusCode } = await http.inject({ method: endpoint.method, url, headers });
      expect(statusCode, url).toBeLessThan(500);
      if (statusCode !== 401 && statusCode !== 403) reached[scope].push(nameOf(endpoint));
    }
  }
  const READS_ORDERS = ['GET pedidos/v2/orders', 'GET pedidos/v2/orders/{orderNumber}'];
  expect(reached.quote).toEqual(['POST pedidos/v2/quote']);
  expect(reached.order!.sort()).toEqual([
    ...READS_ORDERS,
    'POST pedidos/v2/orders',
    'POST pedidos/v2/orders/{orderNumber}/cancel',
    'POST pedidos/v2/orders/{orderNumber}/change',
  ]);
  const isHistory = /^\w+ (historial|ecommerce\/.*history|cambio-precios|backorder|delivery)/;
  expect(reached.read!.filter((name) => !isHistory.test(name)).sort()).toEqual([
    'GET pedidos/v2/feed',
    ...READS_ORDERS,
    'GET pedidos/v2/today/deliveries',
    'GET pedidos/v2/today/openorders',
  ]);
  expect(ENDPOINTS.filter((one) => one.writes && reached.read!.includes(nameOf(one)))).toEqual([]);

  const { paths } = (await http.inject('/openapi.json')).json();
  const documented = ENDPOINTS.filter(({ method, path }) =>
    paths[`/${path}`][method.toLowerCase()].security.some((way) => way.pharmacyKey),
  );
  expect(new Set(documented.map(nameOf))).toEqual(new Set(Object.values(reached).flat()));
});

test("no call that is open to a key tells it of a branch that is not the key's", async () => {
  const { head, north, south } = await addChain();
  const offerTiers = [{ minimum: 1, discountPercentage: 5 }];
  const idProduct = await addProduct({ stock: 3, isTransfer: true, offerTiers });
  const { orderNumber, invoiceNumber, deliveryId } = await invoiceFor(app, head, {
    [idProduct]: 5,
  });
  const reference = 'central';
  await head.call(orderByReference, { reference, lines: linesOf([await addProduct(), 1]) });
  const day = dayAt(gateway.now());
  const input = {
    orderNumber,
    invoiceNumber,
    deliveryNumber: String(deliveryId),
    reference,
    from: day,
    to: day,
    lines: [],
  };
  const secrets = new RegExp(
    `${orderNumber}(?!\\d)|${invoiceNumber}|${deliveryId}|${head.kunnr}|%PDF`,
  );

  async function leaks(program, kunnr?: string) {
    const found = [];
    for (const endpoint of OPEN_TO_KEYS.filter(({ path }) => !path.endsWith('/export'))) {
      const reply = await program.call(endpoint, { ...input, kunnr }).catch(() => '');
      const told = endpoint.response === download ? String(reply.bytes) : JSON.stringify(reply);
      if (secrets.test(told)) found.push(nameOf(endpoint));
    }
    return found;
  }

  const one = await addProgram(app, head, { kunnrs: [north.kunnr] });
  const two = await addProgram(app, head, { kunnrs: [north.kunnr, south.kunnr] });
  expect((await quote(one)).kunnr).toBe(north.kunnr);
  expect(await refusalOf(quote(two))).toBe('400 kunnr_needed');
  expect(await leaks(one)).toEqual([]);
  expect(await leaks(two, south.kunnr)).toEqual([]);
  for (const endpoint of OPEN_TO_KEYS)
    await expect(one.call(endpoint, { ...input, kunnr: head.kunnr })).rejects.toThrow(
      `La cuenta ${head.kunnr} no es`,
    );
  // The same search finds plenty with a key that may see it.
  expect((await leaks(await addProgram(app, head, { scopes: ['read'] }))).length).toBeGreaterThan(
    9,
  );
});

test("a key's rate limit is its own", async () => {
  const owner = await addBuyer();
  const [runaway, other] = [await addProgram(app, owner), await addProgram(app, owner)];
  // A call with no lines is counted, and costs little.
  const outcomes = await Promise.all(
    Array.from({ length: RATE_LIMIT + 1 }, () => refusalOf(runaway.call(orderByReference))),
  );
  expect(outcomes.filter((outcome) => outcome.startsWith('429'))).toHaveLength(1);
  expect(await refusalOf(quote(other))).toBe('answered');
  expect(await refusalOf(owner.call(getCart))).toBe('answered');
});
