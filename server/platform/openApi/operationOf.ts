import { download } from '../../../src/core/contract/download';
import type { Endpoint } from '../../../src/core/contract/endpoint';
import { keyScopesOf } from '../../../src/core/rules/programKeys';
import { FILE_FIELD } from '../../../src/core/contract/orderFiles';
import { jsonSchemaOf, type JsonSchema } from './jsonSchemaOf';

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  schema: JsonSchema;
}

export type Content = Record<string, { schema: JsonSchema }>;

export interface Operation {
  operationId: string;
  summary: string;
  description: string;
  tags: [string];
  security: Record<string, []>[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: { 200: { description: string; content: Content }; default: { $ref: string } };
  'x-permissions'?: readonly string[];
  /** A pharmacy's key needs one of these. */
  'x-key-scopes'?: readonly string[];
  'x-writes': boolean;
}

const FILE: JsonSchema = { type: 'string', contentMediaType: 'application/octet-stream' };
const BYTES: Content = { '*/*': { schema: FILE } };

const BODY_TYPES = {
  json: 'application/json',
  form: 'application/x-www-form-urlencoded',
  multipart: 'multipart/form-data',
};

const IDEMPOTENCY_KEY: Parameter = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  schema: {
    type: 'string',
    maxLength: 200,
    description: 'A repeat with the same key gets the first result, and does nothing again.',
  },
};

const KUNNR: JsonSchema = {
  type: 'string',
  description: "The pharmacy or branch that the call is about. By default, the caller's own.",
};

export function operationOf(endpoint: Endpoint): Operation {
  const { id, note, method, path, needs, writes, response } = endpoint;
  const keyScopes = keyScopesOf(endpoint);
  const content =
    response === download ? BYTES : { 'application/json': { schema: jsonSchemaOf(response) } };
  return {
    operationId: id ?? `${method.toLowerCase()}_${path.replace(/\W+/g, '_')}`,
    summary: id ? toSentence(id) : `${method} ${path}`,
    description: [note, describeAccess(endpoint), describeKeys(keyScopes)]
      .filter(Boolean)
      .join('\n\n'),
    tags: [path.split('/')[0] ?? ''],
    security: securityOf(endpoint),
    ...inputOf(endpoint),
    responses: {
      200: { description: response === download ? 'A file.' : 'Done.', content },
      default: { $ref: '#/components/responses/Failure' },
    },
    ...(typeof needs !== 'string' && { 'x-permissions': needs }),
    ...(keyScopes.length > 0 && { 'x-key-scopes': keyScopes }),
    'x-writes': writes,
  };
}

function securityOf(endpoint: Endpoint): Operation['security'] {
  if (endpoint.needs === 'anyone') return [];
  if (endpoint.needs === 'operator') return [{ operatorKey: [] }];
  return keyScopesOf(endpoint).length > 0 ? [{ token: [] }, { pharmacyKey: [] }] : [{ token: [] }];
}

function describeKeys(scopes: readonly string[]): string {
  return scopes.length > 0
    ? `A pharmacy's key may call it with the scope ${scopes.join(' or ')}.`
    : '';
}

/** Puts each of a call's fields where the client sends it: the path, the query or the body. */
function inputOf(endpoint: Endpoint): Pick<Operation, 'parameters' | 'requestBody'> {
  const { method, path, needs, body, takesKey } = endpoint;
  const { properties, required = [] } = jsonSchemaOf(endpoint.request);
  const isUsers = needs !== 'anyone' && needs !== 'operator';
  const fields = Object.entries({
    ...(isUsers && !properties?.Kunnr && { kunnr: KUNNR }),
    ...properties,
    ...(body === 'multipart' && { [FILE_FIELD]: FILE }),
  });
  const isInPath = (name: string): boolean => path.includes(`{${name}}`);
  const hasFieldsInBody = (method === 'POST' || method === 'PUT') && body !== 'file';
  const parameters = fields
    .filter(([name]) => isInPath(name) || !hasFieldsInBody)
    .map(([name, schema]): Parameter => ({
      name,
      in: isInPath(name) ? 'path' : 'query',
      required: isInPath(name) || required.includes(name),
      schema,
    }));
  if (takesKey) parameters.push(IDEMPOTENCY_KEY);
  if (body === 'file') return { parameters, requestBody: { required: true, content: BYTES } };
  if (!hasFieldsInBody) return { parameters };
  const schema = {
    type: 'object',
    properties: Object.fromEntries(fields.filter(([name]) => !isInPath(name))),
    required: required.filter((name) => !isInPath(name)),
  };
  if (body === 'multipart') schema.required.push(FILE_FIELD);
  const content = { [BODY_TYPES[body ?? 'json']]: { schema } };
  return { parameters, requestBody: { required: schema.required.length > 0, content } };
}

function describeAccess({ needs, rights = [], writes }: Endpoint): string {
  if (needs === 'anyone') return 'Needs no token.';
  if (needs === 'operator')
    return `Needs an operator key, or a member of staff, with the right ${rights.join(' or ')}.`;
  const who = needs === 'user' ? 'a signed-in user' : `the permission ${needs.join(' or ')}`;
  return `Needs ${who}.${writes ? ' It writes, so it is refused under impersonation.' : ''}`;
}

/** `setCartLine` is "Set cart line". */
function toSentence(name: string): string {
  const words = name.replace(/[A-Z]+/g, ' $&').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
