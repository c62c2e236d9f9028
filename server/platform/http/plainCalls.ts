/**
 * A browser sends another origin a preflight before any call that has an `Authorization` header, which
 * costs a round trip. A plain call needs none: it is a `text/plain` POST whose body is a line of
 * headers followed by the usual body, and whose query names any other method that it stands for.
 * Here it is turned back into the usual call, before routing and before any check.
 */
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { MAX_PLAIN_BODY, PLAIN_METHOD } from '../../../src/core/rules/wire';
import { Refusal } from '../Refusal';

const OTHER_METHODS = ['GET', 'PUT', 'DELETE'];

const headerValue = z.string().regex(/^[ -~]*$/);
/** No other header is taken, so the origin and the address stay those that really came. */
const carriedHeaders = z.strictObject({
  Authorization: headerValue,
  'Idempotency-Key': headerValue.optional(),
});

/** Each plain call, and once it has been read, its usual body. */
const bodies = new WeakMap<IncomingMessage, string>();

/** Fastify's `rewriteUrl`, which is the one step ahead of its router. */
export function restoreMethod(request: IncomingMessage): string {
  const { url = '/' } = request;
  if (!isPlain(request)) return url;
  const method = new URLSearchParams(url.replace(/^[^?]*/, '')).get(PLAIN_METHOD) ?? '';
  if (OTHER_METHODS.includes(method)) request.method = method;
  bodies.set(request, '');
  return url;
}

function isPlain({ method, headers }: IncomingMessage): boolean {
  const isText = /^text\/plain\b/i.test(headers['content-type'] ?? '');
  return method === 'POST' && isText && !headers.authorization;
}

/** After the CORS plugin, so that a page can read these refusals too. */
export function acceptPlainCalls(http: FastifyInstance): void {
  http.addHook('onRequest', async (request) => {
    if (bodies.has(request.raw)) bodies.set(request.raw, await unwrap(request));
  });
  http.addHook('preParsing', ({ raw }, _, payload, done) => {
    const body = bodies.get(raw);
    done(null, body === undefined ? payload : Readable.from([Buffer.from(body)]));
  });
}

async function unwrap({ raw }: FastifyRequest): Promise<string> {
  if (!(Number(raw.headers['content-length']) <= MAX_PLAIN_BODY)) throw noToken();
  const [firstLine = '', ...rest] = (await text(raw)).split('\n');
  const carried = readHeaders(firstLine);
  const body = rest.join('\n');
  Object.assign(raw.headers, {
    authorization: carried.Authorization,
    'idempotency-key': carried['Idempotency-Key'],
    'content-type': 'application/json',
    'content-length': String(Buffer.byteLength(body)),
  });
  return body;
}

function readHeaders(line: string): z.infer<typeof carriedHeaders> {
  try {
    return carriedHeaders.parse(JSON.parse(line));
  } catch {
    throw noToken();
  }
}

function noToken(): Refusal {
  return new Refusal(
    401,
    'invalid_token',
    `Falta el token. Va en el encabezado Authorization o, en un texto de hasta ${MAX_PLAIN_BODY} bytes, en una primera línea de JSON con Authorization y, si hace falta, Idempotency-Key.`,
  );
}
