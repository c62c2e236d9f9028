import type { FastifyInstance } from 'fastify';
import { readOutbox } from '../../server/accounts/mail/outbox';
import type { Gateway } from '../../server/platform/Gateway';

const SHOWN = 10;

/** The demo's passwords are public, so its mail may be too. */
export function serveOutbox(http: FastifyInstance, gateway: Gateway): void {
  http.get('/demo/api/outbox', async (_, reply) =>
    reply.header('Cache-Control', 'no-store').send(await readOutbox(gateway.config.dataDir, SHOWN)),
  );
}
