import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { compile } from 'zod/mini';
import { download, type Download } from '../../../src/core/contract/download';
import type { Endpoint } from '../../../src/core/contract/endpoint';
import { CHECKED_HEADER } from '../../../src/core/rules/wire';
import { actingAs, becauseOf, type Actor } from '../actor';
import type { Gateway } from '../Gateway';
import { databaseAway } from '../Refusal';
import { createRateLimiter, type RateLimiter } from './limitRate';
import { acceptMultipart } from './multipart';
import type { Operator } from './operator';
import { readFields, toInput } from './readInput';
import type { Caller, Route } from './route';
import { createTurns, type TakeTurn, type Turn } from './takeTurns';
import type { Schema } from '../../../src/core/contract/fields';

export interface Admission {
  actor: Actor;
  caller?: Caller;
  operator?: Operator;
  /** Whose share of calls and of workers it uses. */
  user?: { id: string; kunnr: string };
}

/** The checks that stand before every handler. Each throws a refusal. */
export interface Guard {
  /** Runs before the body is read, so that a stranger cannot make the gateway hold one. */
  admit(request: FastifyRequest, endpoint: Endpoint): Promise<Admission>;
  /** The caller, turned to the pharmacy that the call names. */
  actFor(caller: Caller, kunnr: unknown): Promise<Caller>;
  /** Refuses a customer that the call names, if it is not one of this operator's. */
  checkReach(operator: Operator, kunnr: unknown): void;
}

interface RouteServices {
  gateway: Gateway;
  guard: Guard;
  limit: RateLimiter;
  takeTurn: TakeTurn;
}

const MB = 1024 * 1024;

export async function mountRoutes(
  app: FastifyInstance,
  gateway: Gateway,
  guard: Guard,
  routes: readonly Route[],
): Promise<void> {
  const limit = await createRateLimiter(app, gateway.config.rateLimit);
  const services = { gateway, guard, limit, takeTurn: createTurns(app) };
  const takesFile = ({ endpoint }: Route): boolean => endpoint.body === 'file';
  const isMultipart = ({ endpoint }: Route): boolean => endpoint.body === 'multipart';
  for (const route of routes)
    if (!takesFile(route) && !isMultipart(route)) mount(app, services, route);
  await app.register(async (forms) => {
    await acceptMultipart(forms, 5 * MB);
    for (const route of routes.filter(isMultipart)) mount(forms, services, route);
  });
  await app.register((files, _, done) => {
    // A file stays bytes, whatever type it is sent as.
    files.removeAllContentTypeParsers();
    files.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, parsed) => parsed(null, body));
    for (const route of routes.filter(takesFile)) mount(files, services, route);
    done();
  });
}

/** The body of a call that takes a file. */
export function fileOf(request: FastifyRequest): Buffer {
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}

function mount(app: FastifyInstance, services: RouteServices, route: Route): void {
  const { gateway, guard, limit, takeTurn } = services;
  const { endpoint } = route;
  const admitted = new WeakMap<FastifyRequest, Admission & { turn?: Turn }>();
  let compiled: Schema | undefined;
  app.route({
    method: endpoint.method,
    url: `/${endpoint.path.replace(/{(\w+)}/g, ':$1')}`,
    bodyLimit: route.bodyLimit ?? bodyLimit(endpoint),
    async onRequest(request, reply) {
      if (gateway.database.isAway()) throw databaseAway();
      const admission = await guard.admit(request, endpoint);
      const { actor, user, operator } = admission;
      if (endpoint.needs !== 'operator') await limit(request, reply, user?.id);
      await actingAs(actor, () => route.onArrival?.(gateway, request, operator));
      const waits = user && route.isHeavy;
      const turn = waits ? await takeTurn(user.kunnr, request, reply) : undefined;
      admitted.set(request, { ...admission, turn });
    },
    async handler(request, reply) {
      const { turn, ...admission } = admitted.get(request) as Admission & { turn?: Turn };
      const work = (): Promise<unknown> =>
        actingAs(admission.actor, () => answer(services, route, request, admission));
      const output = await (turn ? turn.spendOn(work) : work());
      reply.header('Cache-Control', 'no-store');
      if (endpoint.response === download) return sendDownload(reply, output as Download);
      // Parsing drops any field that the contract does not name.
      const checked = (compiled ??= compile(endpoint.response)).parse(output);
      reply.header(CHECKED_HEADER, '1');
      return checked;
    },
  });
}

async function answer(
  { gateway, guard }: RouteServices,
  route: Route,
  request: FastifyRequest,
  { caller: admitted, operator }: Admission,
): Promise<unknown> {
  const fields = readFields(route.endpoint, request);
  const caller = admitted && (await guard.actFor(admitted, fields.kunnr ?? fields.Kunnr));
  if (operator) guard.checkReach(operator, fields.kunnr);
  const input = toInput(route.endpoint, fields) as { reason?: string };
  const context = { gateway, db: gateway.db, now: gateway.now(), input, request, caller, operator };
  return becauseOf(operator && input.reason, () => route.handle(context));
}

function bodyLimit({ body, needs }: Endpoint): number {
  if (body !== 'file') return MB;
  return needs === 'operator' ? 100 * MB : 6 * MB;
}

function sendDownload(reply: FastifyReply, file: Download): FastifyReply {
  const name = encodeURIComponent(file.fileName).replace(/['()*]/g, '_');
  return reply
    .type(file.contentType)
    .header('Content-Disposition', `attachment; filename*=UTF-8''${name}`)
    .send(Buffer.from(file.bytes));
}
