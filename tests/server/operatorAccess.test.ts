/** Made from the contract: each of the operator's calls is tried with every role and every scope. */
import { describe, expect, test } from 'vitest';
import { importers, routes } from '../../server/domains';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { showCustomer } from '../../src/core/contract/operator/customers';
import { createKey } from '../../src/core/contract/operator/keys';
import { addPartner } from '../../src/core/contract/operator/partners';
import { createReturn } from '../../src/core/contract/returns';
import {
  IMPORT_RIGHTS,
  RIGHTS,
  SALES,
  SCOPES,
  STAFF_ROLES,
  type Right,
} from '../../src/core/rules/staff';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';
import { addMember } from '../support/staff';

const INTRANET = 'https://intranet.example.com';

const app = await openTestGateway('empty', { OWN_ORIGINS: INTRANET });
const { http, gateway, operator, addBuyer, addProduct } = app;

const CALLS = routes.map(({ endpoint }) => endpoint).filter(({ needs }) => needs === 'operator');
const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;
const takes = (request, field: string) => field in request.shape;

/** With no usable input, as the caller is checked first. The few calls that need none do run. */
async function outcomeOf(
  { method, path }: Endpoint,
  token?: string,
  { kind = 'none', origin = '' } = {},
) {
  const reply = await http.inject({
    method,
    url: `/${path.replace('{kind}', kind).replace(/{\w+}/g, '%00')}`,
    query: { reason: '\0' },
    headers: { authorization: `Bearer ${token}`, ...(origin && { origin }) },
  });
  const code = reply.statusCode === 401 || reply.statusCode === 403 ? reply.json().code : 'let in';
  // These come after the right is checked: the customer is another's, or a key asks who it is.
  return code.replace(/not_assigned|staff_only/, 'let in');
}

async function expectRights(token: string | undefined, held: readonly Right[]) {
  const expected = (anyOf: readonly Right[]) =>
    anyOf.some((right) => held.includes(right)) ? 'let in' : 'forbidden';
  const wrong = [];
  for (const call of CALLS) {
    const outcome = await outcomeOf(call, token);
    if (outcome !== expected(call.rights ?? [])) wrong.push(`${nameOf(call)}: ${outcome}`);
    if (!call.path.includes('imports/') || call.body !== 'file') continue;
    for (const { kind } of importers) {
      const ofKind = await outcomeOf(call, token, { kind });
      if (ofKind !== expected([IMPORT_RIGHTS[kind]]))
        wrong.push(`${nameOf(call)} ${kind}: ${ofKind}`);
    }
  }
  expect(wrong).toEqual([]);
}

test('every call under operator/ is for the operator and names a right, and every right opens one', () => {
  const underOperator = routes
    .map(({ endpoint }) => endpoint)
    .filter(({ path }) => path.startsWith('operator/'));
  expect(underOperator.map(nameOf)).toEqual(CALLS.map(nameOf));
  expect(CALLS.filter(({ rights }) => !rights?.length).map(nameOf)).toEqual([]);
  expect(new Set(CALLS.flatMap(({ rights }) => rights))).toEqual(new Set(RIGHTS));
  expect(new Set(RIGHTS.map((right) => right.split('.')[0]))).toEqual(new Set(SCOPES));
});

test.each(Object.entries(STAFF_ROLES))(
  '%s makes the calls of its rights, and no other',
  async (role, held) => {
    await expectRights((await addMember(app, role)).token, held);
  },
);

test.each([...SCOPES, 'orders.export'])(
  'a key for %s makes the calls of that scope, and no other',
  async (scope) => {
    const { key } = await operator.call(createKey, {
      name: scope.replace('.', '-'),
      scopes: [scope],
    });
    await expectRights(
      key,
      RIGHTS.filter((right) => `${right}.`.startsWith(`${scope}.`)),
    );
  },
);

test('a key with no scope makes every call, and one with an unknown scope is not made', async () => {
  await expectRights((await operator.call(createKey, { name: 'all' })).key, RIGHTS);
  await expect(operator.call(createKey, { name: 'typo', scopes: ['order'] })).rejects.toThrow(
    'There is no scope "order"',
  );
});

test('what is dearest is for few', async () => {
  const rolesOf = (path: string) => {
    const { rights = [] } = CALLS.findLast((call) => nameOf(call) === path)!;
    return Object.entries(STAFF_ROLES).flatMap(([role, held]) =>
      held.some((right) => rights.includes(right)) ? role : [],
    );
  };
  for (const path of [
    'GET operator/v1/backup',
    'POST operator/v1/keys',
    'POST operator/v1/staff',
    'PUT operator/v1/webhook',
  ]) {
    expect(rolesOf(path)).toEqual(['Administración']);
  }
  expect(rolesOf('POST operator/v1/payments')).toEqual(['Administración', 'Cobranzas']);
  expect(rolesOf('POST operator/v1/cutoff')).toEqual(['Administración', 'Depósito']);
  expect(rolesOf('POST operator/v1/returns/{orderNumber}/approve')).toEqual([
    'Administración',
    'Atención al cliente',
  ]);
});

test("a partner's origin can make none of them, nor sign staff in, and the distributor's own can", async () => {
  const origin = 'https://tienda.example.com';
  await operator.call(addPartner, {
    key: 'tienda',
    name: 'Tienda',
    origins: [origin],
    allow: ['all'],
  });
  const { token } = await addMember(app, 'Administración');
  for (const bearer of [token, gateway.localKey]) {
    for (const call of CALLS)
      expect(await outcomeOf(call, bearer, { origin }), nameOf(call)).toBe('own_site_only');
  }
  const reply = await http.inject({
    method: 'POST',
    url: '/identity/staff/token',
    headers: { origin },
    payload: { username: 'a', password: 'b' },
  });
  expect(reply.json().code).toBe('own_site_only');
  expect(await outcomeOf(showCustomer, token, { origin: INTRANET })).toBe('let in');
});

test("a member's token opens none of a pharmacy's calls", async () => {
  const { token } = await addMember(app, 'Administración');
  for (const { endpoint } of routes.filter(
    ({ endpoint: { needs } }) => needs !== 'anyone' && needs !== 'operator',
  )) {
    expect(await outcomeOf(endpoint, token), nameOf(endpoint)).toBe('invalid_token');
  }
});

describe('a salesperson', async () => {
  const idProduct = await addProduct({ isMedicinal: false });

  /** A customer with one of everything, and the input that names each. */
  async function customer(name: string) {
    const buyer = await addBuyer({ name });
    const { id, invoiceNumber, deliveryId, orderNumber } = await invoiceFor(app, buyer, {
      [idProduct]: 2,
    });
    const line = { type: 'missing', idProduct, invoiceNumber, quantity: 1 };
    const request = await buyer.call(createReturn, { ...line, lines: [line] });
    await orderLines(buyer, { [idProduct]: 1 });
    const records = {
      kunnr: buyer.kunnr,
      orderNumber,
      deliveryNumber: String(deliveryId),
      documentId: String(id),
    };
    return { ...records, returnNumber: request.orderNumber, invoiceNumber };
  }

  const [own, other] = [await customer('Farmacia Propia'), await customer('Farmacia Ajena')];
  const seller = await addMember(app, SALES, { customers: [own.kunnr] });
  const theirCalls = CALLS.filter(({ rights }) =>
    rights?.some((right) => (STAFF_ROLES[SALES] as Right[]).includes(right)),
  );
  const REST = {
    reason: 'x',
    searchText: 'prueba',
    text: `${idProduct};1`,
    lines: [{ code: idProduct, quantity: 1 }],
    status: undefined,
  };

  test("is refused every call that names another's customer, or one of its records", async () => {
    const naming = theirCalls.filter(
      ({ path, request }) => /{(?!code)/.test(path) || takes(request, 'kunnr'),
    );
    expect(naming.length).toBeGreaterThan(15);
    for (const call of naming) {
      const orderNumber = call.path.includes('returns/') ? other.returnNumber : other.orderNumber;
      // Each is named alone, or the guard's check of `kunnr` would hide a handler that has none.
      const { kunnr, ...records } = { ...other, orderNumber };
      const named = takes(call.request, 'kunnr') ? { kunnr } : records;
      await expect(seller.call(call, { ...REST, ...named }), nameOf(call)).rejects.toMatchObject({
        code: 'not_assigned',
      });
    }
  });

  test('sees no other customer in any list or search', async () => {
    const lists = theirCalls.filter(({ path, writes }) => !writes && !path.includes('{'));
    const texts = ['farmacia', ...Object.values(other)];
    let seen = '';
    for (const call of lists) {
      const status = call.path.includes('deliveries') ? 'preparing' : undefined;
      for (const searchText of takes(call.request, 'searchText') ? texts : ['']) {
        seen += JSON.stringify(await seller.call(call, { searchText, status }));
      }
    }
    expect(seen).toContain('Farmacia Propia');
    expect(seen).not.toMatch(new RegExp(['Ajena', ...Object.values(other)].join('|')));
  });

  test('reaches a branch of their customer, and nobody if they have none', async () => {
    const branch = await app.addPharmacy({ parentKunnr: own.kunnr });
    await expect(seller.call(showCustomer, { kunnr: branch })).resolves.toMatchObject({
      kunnr: branch,
    });
    const newcomer = await addMember(app, SALES);
    await expect(newcomer.call(showCustomer, { kunnr: branch })).rejects.toMatchObject({
      statusCode: 403,
    });
  });
});
