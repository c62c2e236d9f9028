import type { FastifyRequest } from 'fastify';
import { isOwnOrigin } from '../../server/accounts/origins';
import type { App } from '../../server/app';
import { toRequest } from '../../server/cli/toRequest';
import { forbidden, Refusal } from '../../server/platform/Refusal';
import type { Endpoint } from '../../src/core/contract/endpoint';

/** Calls the gateway as another server would, with the operator's key where a call needs it. */
export async function callGateway<Input extends object, Output>(
  { http, gateway }: App,
  endpoint: Endpoint<Input, Output>,
  input: Input,
): Promise<Output> {
  const token = endpoint.needs === 'operator' ? gateway.localKey : undefined;
  const reply = await http.inject(toRequest(endpoint, input, { token }));
  if (reply.statusCode < 300) return reply.json<Output>();
  const { code, message } = reply.json<Refusal>();
  throw new Refusal(reply.statusCode, code, message);
}

/** The demo's own routes ask for no sign-in, so at least no other site may call them. */
export function onlyFromDemoPages({ gateway }: App): {
  onRequest(request: FastifyRequest): Promise<void>;
} {
  return {
    async onRequest(request) {
      if (!isOwnOrigin(gateway, request))
        throw forbidden('Esto se usa desde las páginas de la demo.');
    },
  };
}
