import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../Refusal';

export type RateLimiter = (
  request: FastifyRequest,
  reply: FastifyReply,
  userId?: string,
) => Promise<void>;

/**
 * Counts a user's calls, or an address's where no one is signed in. Each instance counts alone: this
 * stops a runaway script, and the sign-in's own throttle is in the database.
 */
export async function createRateLimiter(
  app: FastifyInstance,
  perMinute: number,
): Promise<RateLimiter> {
  await app.register(rateLimit, { global: false });
  const users = new WeakMap<FastifyRequest, string | undefined>();
  const count = app.createRateLimit({
    max: perMinute,
    timeWindow: 60_000,
    keyGenerator: (request) => users.get(request) ?? request.ip,
  });
  return async (request, reply, userId) => {
    users.set(request, userId);
    const verdict = await count(request);
    if (verdict.isAllowed || !verdict.isExceeded) return;
    reply.header('Retry-After', verdict.ttlInSeconds);
    const message = `Demasiadas solicitudes. Probá de nuevo en ${verdict.ttlInSeconds} segundos.`;
    throw new Refusal(429, 'too_many_requests', message);
  };
}
