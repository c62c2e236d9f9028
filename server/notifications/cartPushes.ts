import type { Route } from '../platform/http/route';
import { PUSH_CHANNEL } from './pushes';
import { changeOf } from './react';

/** Makes a call with which a buyer can change the cart tell the pharmacy's other sessions. */
export function pushingCartChanges(route: Route): Route {
  const { needs, writes, takesKey } = route.endpoint;
  if (!writes || typeof needs === 'string' || !needs.includes('comprar:Generar')) return route;
  return {
    ...route,
    async handle(context) {
      const output = await route.handle(context);
      const { gateway, caller } = context;
      const push = {
        ...changeOf('cart', caller?.pharmacy.kunnr ?? null),
        // A confirmation's own page is told too, as it may have given up on the reply.
        except: takesKey ? undefined : caller?.sessionId,
      };
      // Outside the edit's transaction and not awaited: PostgreSQL commits notifying ones in turn.
      gateway.database
        .notify(PUSH_CHANNEL, JSON.stringify(push))
        .catch((err: unknown) => gateway.log.warn({ err }, 'cart push failed'));
      return output;
    },
  };
}
