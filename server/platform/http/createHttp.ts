import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import type { Config } from '../config';
import { describeError } from '../describeError';
import { invalid } from '../Refusal';
import { handleError } from './handleError';
import { restoreMethod } from './plainCalls';
import { acceptFirst } from './acceptFirst';

const MAX_NESTING = 16;
/** Under the 30 s that process managers usually allow before they kill. */
const DRAIN_LIMIT = 25_000;

/** The bare server: how it logs, parses and refuses. */
export function createHttp({ logLevel, trustedProxies }: Config): FastifyInstance {
  const http = Fastify({
    logger: { level: logLevel, stream: process.stderr, serializers: { err: describeError } },
    // Fastify's own lines hold the query, which can hold a token.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestId,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    rewriteUrl: restoreMethod,
    requestTimeout: 300_000,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false },
    frameworkErrors: (error, request, reply) => void handleError(error, request, reply),
  });
  acceptFirst(http);
  acceptJson(http);
  logRequests(http);
  drainOnClose(http);
  return http.setErrorHandler(handleError);
}

/** A proxy's id is kept, so that its log and ours can be joined. */
function requestId({ headers }: IncomingMessage): string {
  return /^[\w-]{8,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID();
}

function logRequests(http: FastifyInstance): void {
  http.addHook('onRequest', (request, reply, done) => {
    reply.header('X-Request-Id', request.id);
    done();
  });
  http.addHook('onResponse', ({ log, method, url, ip }, { statusCode, elapsedTime }, done) => {
    const ms = Math.round(elapsedTime);
    log.info({ method, path: url.split('?', 1)[0], statusCode, ms, ip }, 'request');
    done();
  });
}

/** A connection that was busy when the closing began would otherwise be kept alive, and hold it up. */
function drainOnClose(http: FastifyInstance): void {
  let isClosing = false;
  http.addHook('preClose', (done) => {
    isClosing = true;
    setTimeout(() => http.server.closeAllConnections(), DRAIN_LIMIT).unref();
    done();
  });
  http.addHook('onSend', (_, reply, payload, done) => {
    if (isClosing) reply.header('Connection', 'close');
    done(null, payload);
  });
}

function acceptJson(http: FastifyInstance): void {
  const parse = http.getDefaultJsonParser('error', 'error');
  http.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    // Clients send a DELETE, or a POST with no input, as JSON with an empty body.
    const text = String(body) || '{}';
    if (!isTooDeep(text)) return parse(request, text, done);
    done(invalid(`El JSON admite hasta ${MAX_NESTING} niveles.`, 'too_deep'));
  });
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= MAX_NESTING; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > MAX_NESTING;
}
