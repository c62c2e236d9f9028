import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { routes } from '../../server/domains';
import releasedIds from '../fixtures/operationIds.json';
import { openTestGateway } from '../support/gateway';

const { http, signIn } = await openTestGateway();
const document = (await http.inject('/openapi.json')).json();
const operations = Object.values(document.paths).flatMap((path) => Object.values(path as object));
const jsonOf = (part) => part.content['application/json'].schema;

test('the document is valid OpenAPI, with every route once', async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  for (const { endpoint } of routes) {
    expect(document.paths[`/${endpoint.path}`]).toHaveProperty(endpoint.method.toLowerCase());
  }
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(routes.length);
});

test('every released operation keeps its id, and a note reaches the document', () => {
  for (const [route, id] of Object.entries(releasedIds)) {
    const [method, path] = route.split(' ');
    expect(document.paths[`/${path}`][method.toLowerCase()].operationId).toBe(id);
  }
  const { path, method, note } = routes.find(({ endpoint }) => endpoint.note)!.endpoint;
  expect(document.paths[`/${path}`][method.toLowerCase()].description).toContain(note);
});

test("a call's limits, permission and headers are in it", () => {
  const addItem = document.paths['/pedidos/v1/shoppingcart/additem'].post;
  expect(addItem).toMatchObject({
    security: [{ token: [] }],
    'x-permissions': ['comprar:Generar'],
  });
  expect(jsonOf(addItem.requestBody)).toMatchObject({
    required: ['quantity'],
    properties: {
      quantity: { type: 'integer', minimum: 0, maximum: 9999 },
      idProduct: { type: 'string', maxLength: 40 },
    },
  });
  expect(document.paths['/pedidos/v1/shoppingcart/sendorder'].post.parameters).toMatchObject([
    { name: 'Idempotency-Key', in: 'header' },
  ]);
  const upload = document.paths['/archivos/v1/masterfile/uploadorderfile'].post.requestBody;
  expect(upload.content['multipart/form-data'].schema.required).toEqual(['OrderFile']);
});

test("the operator's calls are in it, with their path's fields and their key", () => {
  const { security, parameters } = document.paths['/operator/v1/imports/{kind}'].post;
  expect(security).toEqual([{ operatorKey: [] }]);
  expect(parameters[0]).toMatchObject({ name: 'kind', in: 'path', required: true });
});

test('a client made from the document alone can search, and read the reply', async () => {
  const { token } = await signIn('titular');
  const url = '/search/v3/materiales';
  const { parameters, responses } = document.paths[url].get;
  const [SearchType] = parameters.find(({ name }) => name === 'SearchType').schema.enum;
  const reply = await http.inject({
    url,
    query: { searchText: 'ibuprofeno', SearchType },
    headers: { authorization: `Bearer ${token}` },
  });
  const described = z.fromJSONSchema(jsonOf(responses[200]));
  expect(described.parse(reply.json())).toHaveProperty('rowList.length', 10);
  expect(described.safeParse({ ...reply.json(), rowList: [{}] }).success).toBe(false);
});
