/**
 * Pictures for a partner's own `<img>`, which can send no token. Each address is signed, so only
 * those that a signed-in user was given can be opened.
 */
import type { FastifyInstance } from 'fastify';
import { createHmac } from 'node:crypto';
import type { Product } from '../../src/core/contract/product';
import type { Gateway } from '../platform/Gateway';
import { notFound } from '../platform/Refusal';
import { sameSecret } from '../platform/secrets';
import { productImage } from './productImage';

type Params = Record<'id' | 'position' | 'signature', string>;

const SIGNATURE_LENGTH = 22;

export function picturePaths(gateway: Gateway, { id, cantImg }: Product): string[] {
  return Array.from({ length: cantImg }, (_, index) => {
    const picture = `${id}/${index + 1}`;
    return `pictures/${picture}/${sign(gateway, picture)}`;
  });
}

export function servePictures(app: FastifyInstance, gateway: Gateway): void {
  app.get<{ Params: Params }>('/pictures/:id/:position/:signature', async (request, reply) => {
    const { id, position, signature } = request.params;
    if (!sameSecret(signature, sign(gateway, `${id}/${position}`)))
      throw notFound('El producto no tiene esa imagen.');
    const { contentType, bytes } = await productImage(gateway.db, id, Number(position));
    // A replaced picture keeps its address, so browsers hold it only for an hour.
    return reply.type(contentType).header('Cache-Control', 'public, max-age=3600').send(bytes);
  });
}

function sign({ signingKey }: Gateway, picture: string): string {
  const hmac = createHmac('sha256', signingKey).update(`picture ${picture}`);
  return hmac.digest('base64url').slice(0, SIGNATURE_LENGTH);
}
