import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { toKunnr } from '../../src/core/rules/codes';
import type { Actor } from '../platform/actor';
import type { Gateway } from '../platform/Gateway';
import type { Admission, Guard } from '../platform/http/mountRoutes';
import type { Caller } from '../platform/http/route';
import { forbidden, Refusal } from '../platform/Refusal';
import { checkOrigin } from './origins';
import { withBranches } from './pharmacies';
import { admitOperator } from './staff/admitOperator';
import { checkReach } from './staff/reach';
import { callerOfToken } from './tokens';

/** The one place where origin, token, permission, impersonation and kunnr are checked. */
export function createGuard(gateway: Gateway): Guard {
  return {
    admit: (request, endpoint) => admit(gateway, request, endpoint),
    actFor: (caller, kunnr) => actFor(gateway, caller, kunnr),
    checkReach,
  };
}

async function admit(
  gateway: Gateway,
  request: FastifyRequest,
  endpoint: Endpoint,
): Promise<Admission> {
  const { needs, writes } = endpoint;
  await checkOrigin(gateway, request);
  if (needs === 'anyone') return { actor: { kind: 'visitor', name: '' } };
  const token = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  if (needs === 'operator') return admitOperator({ gateway, request }, endpoint, token);
  const caller = await callerOfToken(gateway, token);
  if (!caller) throw new Refusal(401, 'invalid_token', 'Tu sesión terminó. Ingresá de nuevo.');
  if (needs !== 'user' && !needs.some((needed) => caller.permissions.includes(needed))) {
    throw forbidden('No tenés permiso para hacer esto.');
  }
  if (writes && caller.impersonator) {
    throw forbidden('Estás viendo la cuenta de un cliente: no podés hacer cambios.', 'read_only');
  }
  const { user, impersonator } = caller;
  const actor: Actor = impersonator
    ? { kind: 'staff', name: impersonator }
    : { kind: 'user', name: user.username };
  return { actor, caller, user };
}

async function actFor({ db }: Gateway, caller: Caller, named: unknown): Promise<Caller> {
  if (named === undefined || named === null || named === '') return caller;
  const kunnr = ['string', 'number'].includes(typeof named) && toKunnr(String(named));
  if (kunnr === caller.pharmacy.kunnr) return caller;
  const own = await withBranches(db, caller.user.kunnr);
  const pharmacy = own.find((candidate) => candidate.kunnr === kunnr);
  if (!pharmacy) throw forbidden('Esa cuenta no es la tuya ni una de tus sucursales.');
  return { ...caller, pharmacy };
}
