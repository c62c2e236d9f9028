import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { requestToken, revokeToken } from '../../../src/core/contract/identity';
import { isDiskFull, isOutage } from '../database/isOutage';
import { databaseAway, DISK_FULL, diskFull, Refusal } from '../Refusal';

const MALFORMED: Record<number, [code: string, message: string]> = {
  404: ['not_found', 'La dirección no existe.'],
  413: ['too_large', 'La solicitud es demasiado grande.'],
  415: ['unsupported_type', 'El tipo de contenido de la solicitud no se acepta.'],
};

const CANNOT_SAVE = 'La droguería no puede guardar cambios ahora. Conservamos lo que cargaste.';
const CONNECTION_LOST = 'The connection to the database was lost. Try again once it is back.';

const OAUTH_URLS = [requestToken, revokeToken].map(({ path }) => `/${path}`);

/** Every failure answers `{statusCode, code, message}`. The token calls add OAuth's `error`. */
export function handleError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const { statusCode, code, message } = toRefusal(error, isByKey(request));
  if (code === 'disk_full') {
    request.log.error({ err: error }, DISK_FULL);
  } else if (statusCode >= 500 && !(error instanceof Refusal)) {
    request.log.error({ err: error }, 'request failed');
  }
  const oauth = OAUTH_URLS.includes(request.routeOptions.url ?? '') && { error: code };
  return reply
    .status(statusCode)
    .type('application/json')
    .send({ statusCode, code, message, ...oauth });
}

/** A key's holder reads English. A member of staff's token has dots, which no key has. */
function isByKey({ url, headers }: FastifyRequest): boolean {
  return url.startsWith('/operator/') && !headers.authorization?.includes('.');
}

function toRefusal(error: FastifyError | Refusal, isOperator: boolean): Refusal {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return isOperator ? diskFull() : diskFull(CANNOT_SAVE);
  if (isOutage(error)) return isOperator ? databaseAway(CONNECTION_LOST) : databaseAway();
  const { statusCode = 500 } = error;
  if (statusCode >= 500) return new Refusal(500, 'internal', 'Ha ocurrido un error.');
  const [code, message] = MALFORMED[statusCode] ?? [
    'invalid_request',
    'La solicitud está mal formada.',
  ];
  return new Refusal(statusCode, code, message);
}
