import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { toKunnr } from '../../src/core/rules/codes';
import type { Actor } from '../platform/actor';
import type { Gateway } from '../platform/Gateway';
import type { Admission, Guard } from '../platform/http/mountRoutes';
import type { Caller } from '../platform/http/route';
import { Refusal, forbidden, invalid } from '../platform/Refusal';
import { checkOrigin } from './origins';
import { isKeyFor, withBranches } from './pharmacies';
import { KEY_PREFIX, admitKey, checkKeysAreOn } from './programKeys/admitKey';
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
  if (token.startsWith(KEY_PREFIX)) return admitKey(gateway, endpoint, token);
  const caller = await callerOfToken(gateway, token);
  if (!caller) throw new Refusal(401, 'invalid_token', 'Tu sesión terminó. Ingresá de nuevo.');
  if (needs !== 'user' && !needs.some((needed) => caller.permissions.includes(needed))) {
    const siteMay = needs.some((needed) => caller.sitePermissions?.includes(needed) ?? true);
    throw forbidden(`${siteMay ? 'No tenés' : 'Este sitio no tiene'} permiso para hacer esto.`);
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
  const isNamed = named !== undefined && named !== null && named !== '';
  const written = ['string', 'number'].includes(typeof named) ? String(named) : '';
  const kunnr = isNamed ? toKunnr(written) : usualKunnr(caller);
  if (kunnr === caller.pharmacy.kunnr && !caller.key?.kunnrs) return caller;
  const { user, key } = caller;
  const pharmacy = (await withBranches(db, user.kunnr)).find((own) => own.kunnr === kunnr);
  if (!pharmacy || (key && !isKeyFor(key, pharmacy)))
    throw notTheirs(caller, isNamed ? written : (kunnr ?? ''));
  if (key) await checkKeysAreOn(db, pharmacy);
  return { ...caller, pharmacy };
}

/** For a call that names none. A key for several branches and not their head office has none. */
function usualKunnr({ key, pharmacy }: Caller): string {
  const [first, second] = key?.kunnrs ?? [];
  if (!first || key?.kunnrs?.includes(pharmacy.kunnr)) return pharmacy.kunnr;
  if (!second) return first;
  throw invalid('La clave es de varias sucursales: indicá cuál en "kunnr".', 'kunnr_needed');
}

function notTheirs({ key }: Caller, written: string): Refusal {
  const account = `La cuenta ${written.slice(0, 20)}`;
  return forbidden(
    key
      ? `${account} no es de las que puede usar la clave «${key.name}».`
      : `${account} no es la tuya ni una de tus sucursales.`,
  );
}
