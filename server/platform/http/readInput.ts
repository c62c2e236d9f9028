import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '../../../src/core/contract/endpoint';
import type { Schema, Shape } from '../../../src/core/contract/fields';
import { invalid } from '../Refusal';
import { describeIssue } from './describeIssue';

type Fields = Record<string, unknown>;

/** A call's query, body and path as one set of fields, not yet checked. */
export function readFields(endpoint: Endpoint, request: FastifyRequest): Fields {
  const body = (endpoint.body === 'file' ? undefined : request.body) ?? {};
  if (typeof body !== 'object' || Array.isArray(body)) {
    throw invalid('El cuerpo de la solicitud tiene que ser un objeto JSON.');
  }
  const { shape } = endpoint.request as unknown as { shape: Shape };
  return {
    ...adapt(request.query as Fields, shape, fromText),
    ...adapt(body as Fields, shape, endpoint.body ? fromText : fromJson),
    ...adapt(request.params as Fields, shape, fromText),
  };
}

export function toInput(endpoint: Endpoint, fields: Fields): unknown {
  const parsed = endpoint.request.safeParse(fields);
  if (!parsed.success) throw invalid(describeIssue(parsed.error.issues[0], endpoint.request));
  if (!isStorable(parsed.data)) throw invalid('El texto tiene caracteres que no son válidos.');
  return parsed.data;
}

function adapt(
  fields: Fields,
  shape: Shape,
  convert: (value: unknown, type: string) => unknown,
): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => {
      const schema = Object.hasOwn(shape, name) ? shape[name] : undefined;
      if (!schema) return [name, value];
      // Clients write an unset filter as null.
      if (value === null && !schema.safeParse(null).success) return [name, undefined];
      return [name, convert(value, typeOf(schema))];
    }),
  );
}

function typeOf(schema: Schema): string {
  const { type, innerType } = schema.def as { type: string; innerType?: Schema };
  return innerType ? typeOf(innerType) : type;
}

/** A query or a form has only text. What does not convert is left for the schema to refuse. */
function fromText(value: unknown, type: string): unknown {
  if (type === 'array' && typeof value === 'string') return [value];
  if (typeof value !== 'string') return value;
  if (value === '') return undefined;
  if (type === 'number' && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  if (type === 'boolean' && /^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  return value;
}

/** Ids are text, but a client may hold one as a number. */
function fromJson(value: unknown, type: string): unknown {
  return type === 'string' && Number.isSafeInteger(value) ? String(value) : value;
}

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
function isStorable(value: unknown): boolean {
  if (typeof value === 'string') return !/[\0\p{Surrogate}]/u.test(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isStorable);
}
