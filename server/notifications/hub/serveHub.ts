import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HUB_PATH, negotiate } from '../../../src/core/contract/hub';
import { withBranches } from '../../accounts/pharmacies';
import { findCaller } from '../../accounts/sessions';
import { isOutdated } from '../../accounts/tokens';
import { EVENTS_CHANNEL } from '../../platform/events';
import type { Gateway } from '../../platform/Gateway';
import type { Guard } from '../../platform/http/mountRoutes';
import { route, type Caller, type Route } from '../../platform/http/route';
import { digest, randomSecret } from '../../platform/secrets';
import { PUSH_CHANNEL, type Push } from '../pushes';
import { Connection, type Listener } from './Connection';
import { ConnectionSlots } from './ConnectionSlots';
import { Hub } from './Hub';

const HEARTBEAT_PERIOD = 15_000;
const MAX_MESSAGE_BYTES = 4096;

/** It stores nothing, so the socket that follows may reach any instance. */
export const negotiateRoute: Route = route(negotiate, () => {
  const connectionToken = randomSecret();
  return {
    negotiateVersion: 1,
    connectionId: digest(connectionToken),
    connectionToken,
    availableTransports: [{ transport: 'WebSockets', transferFormats: ['Text'] }],
  };
});

export async function serveHub(
  http: FastifyInstance,
  gateway: Gateway,
  guard: Guard,
): Promise<void> {
  const hub = new Hub();
  const stop = await startPushes(hub, gateway);
  await http.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, clientTracking: false },
    // A peer's bad frame is its own fault, and nothing for the operator's log.
    errorHandler: (_, socket) => socket.terminate(),
    preClose(done) {
      stop();
      for (const connection of hub.connections) connection.close();
      done();
    },
  });
  const slots = new ConnectionSlots();
  const admitted = new WeakMap<FastifyRequest, Listener>();
  const onRequest = async (request: FastifyRequest): Promise<void> =>
    void admitted.set(request, await admit(request, slots, gateway, guard));
  http.get(`/${HUB_PATH}`, { websocket: true, onRequest }, (socket, request) => {
    socket.once('close', hub.add(new Connection(socket, admitted.get(request) as Listener)));
  });
}

/** The same checks as any call's, origin included: CORS does not guard an upgrade. */
async function admit(
  request: FastifyRequest,
  slots: ConnectionSlots,
  { db, now }: Gateway,
  guard: Guard,
): Promise<Listener> {
  const { id = randomSecret(), access_token = '' } = request.query as Record<string, unknown>;
  // A browser cannot set a socket's headers.
  request.headers.authorization ??= `Bearer ${String(access_token)}`;
  const caller = (await guard.admit(request, negotiate)).caller as Caller;
  // A plain request gets 404, and its socket may be kept alive for other calls.
  if (request.ws) slots.take(caller.user.id, request.socket);
  const kunnrs = (await withBranches(db, caller.user.kunnr)).map(({ kunnr }) => kunnr);
  const token = request.headers.authorization.slice('Bearer '.length);
  async function hasOldToken(): Promise<boolean> {
    const current = await findCaller(db, caller.sessionId, now());
    return !!current && isOutdated(token, current.user);
  }
  return { connectionId: digest(String(id)), caller, kunnrs, hasOldToken };
}

/** Gives the hub its pushes and its heartbeat. Resolves to what stops them. */
async function startPushes(hub: Hub, { database, db, log, now }: Gateway): Promise<() => void> {
  const dropRevoked = (): void =>
    void hub.dropRevoked(db, now()).catch((err: unknown) => log.warn({ err }, 'hub check failed'));
  const stopPushes = await database.listen(PUSH_CHANNEL, (payload) =>
    hub.deliver(JSON.parse(payload) as Push),
  );
  const stopEvents = await database.listen(EVENTS_CHANNEL, (type) => {
    if (/^(user|partner|account)\./.test(type)) dropRevoked();
  });
  const timer = setInterval(() => {
    for (const connection of hub.connections) connection.heartbeat();
    dropRevoked();
  }, HEARTBEAT_PERIOD).unref();
  return () => {
    clearInterval(timer);
    stopPushes();
    stopEvents();
  };
}
