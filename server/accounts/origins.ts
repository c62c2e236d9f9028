import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Gateway } from '../platform/Gateway';
import type { Caller, Context } from '../platform/http/route';
import { forbidden } from '../platform/Refusal';
import { sharedRead } from './sharedRead';
import { partners } from './tables';
import { CHECKED_HEADER } from '../../src/core/rules/wire';

export type Partner = typeof partners.$inferSelect;

export const UNREGISTERED = 'Este sitio no está autorizado por la droguería.';

export const readPartners = sharedRead<Partner[]>((db) => db.select().from(partners));

/**
 * Any page may read a reply, as calls carry a token and no cookie. That lets an unregistered site
 * read its 403, which would otherwise look like an outage.
 */
export async function allowReadableRefusals(app: FastifyInstance): Promise<void> {
  await app.register(cors, {
    origin: '*',
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['Content-Disposition', CHECKED_HEADER],
    maxAge: 7200,
  });
}

/** The distributor's own pages, or a caller that is no page at all. */
export function isOwnOrigin({ config }: Gateway, request: FastifyRequest): boolean {
  const { origin } = request.headers;
  if (!origin || origin === config.publicUrl || config.ownOrigins.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === request.host;
}

/** For a password or a profile, which no partner's site may change, whatever its permissions. */
export function checkOwnSite({ gateway, request, caller }: Context & { caller?: Caller }): void {
  if (isOwnOrigin(gateway, request) && !caller?.partnerKey) return;
  throw forbidden('Esto solo se puede hacer en el portal de la droguería.', 'own_site_only');
}

export function isPartnerOrigin({ origins }: Partner, origin: string): boolean {
  const isLoopback = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(
    origin,
  );
  return origins.some((allowed) => (allowed === 'loopback' ? isLoopback : allowed === origin));
}

export async function checkOrigin(gateway: Gateway, request: FastifyRequest): Promise<void> {
  if (isOwnOrigin(gateway, request)) return;
  const registered = await readPartners(gateway);
  if (registered.some((partner) => isPartnerOrigin(partner, request.headers.origin ?? ''))) return;
  throw forbidden(UNREGISTERED, 'unregistered_origin');
}
