import { expect, test } from 'vitest';
import { partners } from '../../server/accounts/tables';
import { getCart } from '../../src/core/contract/cart';
import { MAX_PLAIN_BODY } from '../../src/core/rules/wire';
import { openTestGateway } from '../support/gateway';

const { http, db, addBuyer, addColleague, addProduct } = await openTestGateway();
const ORIGIN = 'https://socio.example';
await db
  .insert(partners)
  .values({ key: 'socio', name: 'Socio', origins: [ORIGIN], permissions: [] });
const CART = '/pedidos/v1/shoppingcart';

function plain(url: string, carried: object | string, body?: object, origin = ORIGIN) {
  const firstLine = typeof carried === 'string' ? carried : JSON.stringify(carried);
  return http.inject({
    method: 'POST',
    url,
    headers: { origin, 'content-type': 'text/plain;charset=UTF-8' },
    payload: `${firstLine}\n${body ? JSON.stringify(body) : ''}`,
  });
}

const bearer = ({ token }) => ({ Authorization: `Bearer ${token}` });

test('a plain call of each method does what the usual one does, and a key orders once', async () => {
  const buyer = await addBuyer();
  const [kept, removed] = [await addProduct({ name: 'ÑANDÚ FORTE' }), await addProduct()];
  const found = await plain('/search/v3/materiales?searchText=nandu&_method=GET', bearer(buyer));
  expect(found.json().rowList[0].id).toBe(kept);
  expect(found.headers).toMatchObject({ 'botica-checked': '1', 'cache-control': 'no-store' });

  for (const idProduct of [kept, removed])
    await plain(`${CART}/additem`, bearer(buyer), { idProduct, quantity: 2 });
  await plain(`${CART}/removeitem?idProduct=${removed}&_method=DELETE`, bearer(buyer));
  expect((await buyer.call(getCart)).productList.rowList).toMatchObject([{ id: kept }]);

  const keyed = { ...bearer(buyer), 'Idempotency-Key': 'one' };
  const order = async () =>
    (await plain(`${CART}/sendorder`, keyed, { note: 'Año\nnuevo' })).json();
  const first = await order();
  expect(first).toMatchObject({ lines: [{ confirmed: 2 }] });
  expect(await order()).toEqual(first);
});

test('its origin, token and permission are checked as ever, and a page can read each refusal', async () => {
  const buyer = await addBuyer();
  const reader = await addColleague(buyer.kunnr, 'Consulta');
  const line = { idProduct: await addProduct(), quantity: 1 };
  const url = `${CART}/additem`;
  const refusals = [
    await plain(url, bearer(buyer), line, 'https://otro.example'),
    await plain(url, { ...bearer(buyer), Origin: ORIGIN }, line, 'https://otro.example'),
    await plain(url, bearer(reader), line),
    await plain(url, bearer({ token: 'none' }), line),
    await plain(url, 'not JSON', line),
    await plain(url, bearer(buyer), { ...line, padding: 'x'.repeat(MAX_PLAIN_BODY) }),
  ];
  expect(refusals.map((reply) => `${reply.statusCode} ${reply.json().code}`)).toEqual([
    '403 unregistered_origin',
    '401 invalid_token',
    '403 forbidden',
    '401 invalid_token',
    '401 invalid_token',
    '401 invalid_token',
  ]);
  for (const { headers } of refusals) expect(headers['access-control-allow-origin']).toBe('*');
  expect((await buyer.call(getCart)).productList.rowList).toEqual([]);
});
