import type { Endpoint } from '../../../src/core/contract/endpoint';
import {
  confirmSecondFactor,
  getMe,
  startSecondFactor,
} from '../../../src/core/contract/operator/staffIdentity';
import { rightsOfScopes, STAFF_ROLES } from '../../../src/core/rules/staff';
import { actingAs } from '../../platform/actor';
import type { Admission } from '../../platform/http/mountRoutes';
import { checkRights, type Operator } from '../../platform/http/operator';
import type { Context } from '../../platform/http/route';
import { forbidden, Refusal } from '../../platform/Refusal';
import { findOperatorKey } from '../keys/operatorKeys';
import { isOwnOrigin } from '../origins';
import { sessionOfToken } from '../tokens';
import { memberOfSession, reachOf } from './members';
import { mustAddSecondFactor } from './secondFactor';

type Call = Pick<Context, 'gateway' | 'request'>;
type Admitted = Admission & { operator: Operator };

const BEFORE_SECOND_FACTOR: Endpoint[] = [getMe, startSecondFactor, confirmSecondFactor];

/** Lets in a key or a member of staff that has one of the call's rights. */
export async function admitOperator(
  call: Call,
  endpoint: Endpoint,
  token: string,
): Promise<Admission> {
  checkConsoleSite(call);
  const admitted = (await admitKey(call, token)) ?? (await admitMember(call, endpoint, token));
  if (!admitted) throw new Refusal(401, 'invalid_key', 'The operator key is missing or wrong.');
  actingAs(admitted.actor, () => checkRights(admitted.operator, endpoint.rights ?? []));
  return admitted;
}

export function checkConsoleSite({ gateway, request }: Call): void {
  if (isOwnOrigin(gateway, request)) return;
  throw forbidden('La consola solo se usa desde los sitios de la droguería.', 'own_site_only');
}

async function admitKey(call: Call, token: string): Promise<Admitted | undefined> {
  const key = await findOperatorKey(call, token);
  return (
    key && {
      actor: { kind: 'operator', name: key.name },
      operator: { rights: rightsOfScopes(key.scopes) },
    }
  );
}

async function admitMember(
  { gateway }: Call,
  endpoint: Endpoint,
  token: string,
): Promise<Admitted | undefined> {
  const { db, now } = gateway;
  const sessionId = await sessionOfToken(gateway, token);
  const member = sessionId && (await memberOfSession(db, sessionId, now()));
  if (!member) return undefined;
  if (!BEFORE_SECOND_FACTOR.includes(endpoint) && (await mustAddSecondFactor(db, member))) {
    throw forbidden('Primero configurá tu segundo factor.', 'second_factor_required');
  }
  return {
    actor: { kind: 'staff', name: member.username },
    operator: {
      rights: STAFF_ROLES[member.role],
      member,
      sessionId,
      reach: await reachOf(db, member),
    },
  };
}
