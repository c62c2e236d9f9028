import { and, eq } from 'drizzle-orm';
import {
  countBoxes,
  finishReception,
  getReception,
  reviewReception,
  searchReceptions,
  type Reception,
} from '../../src/core/contract/receiving';
import { SEE_RETURNS } from '../../src/core/contract/returns';
import type { Permission } from '../../src/core/rules/permissions';
import { SEE_RECEIVING } from '../../src/core/rules/receiving';
import { isTheirs } from '../accounts/pharmacies';
import { deliveries, type Delivery } from '../deliveries/tables';
import { route, type Caller, type Route, type UserContext } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { forbidden, notFound } from '../platform/Refusal';
import { addEntries } from './entries';
import { finish } from './finish';
import { listReceptions, readReception } from './readReception';
import { planClaims } from './review';

type Named = UserContext<{ deliveryNumber: string; skip?: number }>;

function holds(caller: Caller, anyOf: readonly Permission[]): boolean {
  return anyOf.some((permission) => caller.permissions.includes(permission));
}

async function deliveryOf({ db, caller, input }: Named): Promise<Delivery> {
  // A partner that may only fill carts passes the guard of a write, whose reply shows the delivery.
  if (!holds(caller, SEE_RECEIVING)) throw forbidden('No tenés permiso para ver repartos.');
  const isIt = eq(deliveries.id, toId(input.deliveryNumber));
  const [found] = await db
    .select()
    .from(deliveries)
    .where(and(isIt, isTheirs(deliveries.kunnr, caller)));
  if (!found) throw notFound('No encontramos ese reparto.');
  return found;
}

function show({ db, caller, input, now }: Named, delivery: Delivery): Promise<Reception> {
  const seesReturns = holds(caller, SEE_RETURNS);
  return readReception(db, delivery, { now, skip: input.skip, seesReturns });
}

export const receivingRoutes: Route[] = [
  route(searchReceptions, ({ db, caller, input, now }) =>
    listReceptions(db, caller.pharmacy.kunnr, now, input.pageSetting),
  ),

  route(getReception, async (context) => show(context, await deliveryOf(context))),

  route(countBoxes, async (context) => {
    const { db, caller, input, now } = context;
    const delivery = await deliveryOf(context);
    await addEntries(db, delivery, input.entries, { userId: caller.user.id, createdAt: now });
    return show(context, delivery);
  }),

  route(reviewReception, async (context) => {
    const plan = await planClaims(context.db, await deliveryOf(context), context.now);
    const seesReturns = holds(context.caller, SEE_RETURNS);
    const differences = plan.differences.map((planned) => ({
      ...planned,
      credit: seesReturns ? planned.credit : 0,
    }));
    return { ...plan, differences };
  }),

  route(finishReception, async (context) => {
    const { db, caller, input, now } = context;
    const delivery = await deliveryOf(context);
    const mayClaim = holds(caller, ['devoluciones:Generar']);
    await finish(db, delivery, input, { userId: caller.user.id, mayClaim, now });
    return show(context, delivery);
  }),
];
