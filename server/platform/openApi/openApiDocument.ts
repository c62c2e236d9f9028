import type { Endpoint } from '../../../src/core/contract/endpoint';
import { VERSION } from '../paths';
import { operationOf, type Operation } from './operationOf';

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: object;
}

const ABOUT = `The calls of a Botica gateway. A user's calls carry the access token of identity/connect/token, and an operator's carry an operator key or the token of identity/staff/token, each as "Authorization: Bearer". A pharmacy's program sends its key in the same way, to the calls that say they take one.

A failure is {statusCode, code, message}. The message is fit to show. It is in Spanish, but for the refusals that only an operator key can get. Money is in pesos.`;

const components = {
  securitySchemes: {
    token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
    pharmacyKey: { type: 'http', scheme: 'bearer' },
    operatorKey: { type: 'http', scheme: 'bearer' },
  },
  responses: {
    Failure: {
      description: 'A refusal (4xx) or an outage (5xx).',
      content: {
        'application/json': {
          schema: {
            type: 'object',
            properties: {
              statusCode: { type: 'integer' },
              code: { type: 'string' },
              message: { type: 'string' },
            },
            required: ['statusCode', 'code', 'message'],
          },
        },
      },
    },
  },
};

export function openApiDocument(endpoints: readonly Endpoint[]): OpenApiDocument {
  const paths: OpenApiDocument['paths'] = {};
  for (const endpoint of endpoints) {
    const { method, path } = endpoint;
    const operation = operationOf(endpoint);
    (paths[`/${path}`] ??= {})[method.toLowerCase()] = operation;
  }
  const info = { title: 'Botica gateway', version: VERSION, description: ABOUT };
  return { openapi: '3.1.0', info, servers: [{ url: '/' }], paths, components };
}
