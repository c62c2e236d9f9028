import type { FastifyRequest } from 'fastify';
import { invalid } from '../Refusal';

const MAX_LENGTH = 200;

export function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  const key = String(request.headers['idempotency-key'] ?? '');
  if (key.length > MAX_LENGTH) {
    throw invalid(`Idempotency-Key admite hasta ${MAX_LENGTH} caracteres.`);
  }
  return key || undefined;
}
