import multipart, { type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid } from '../Refusal';

export interface Upload {
  name: string;
  /** One byte past the limit, if the file was larger. */
  bytes: Buffer;
}

const uploads = new WeakMap<FastifyRequest, Upload>();

/** Lets these routes take a form with one file. Its other fields become the request's body. */
export async function acceptMultipart(routes: FastifyInstance, maxBytes: number): Promise<void> {
  const beingParsed = new WeakSet<FastifyRequest>();
  routes.addHook('preValidation', async (request) => void beingParsed.add(request));
  // The parser's own errors carry no status, and would pass for the gateway's.
  routes.setErrorHandler((error, request) => {
    throw beingParsed.has(request)
      ? invalid('El archivo llegó incompleto o mal armado. Subilo de nuevo.')
      : error;
  });
  await routes.register(multipart, {
    attachFieldsToBody: 'keyValues',
    throwFileSizeLimit: false,
    limits: { files: 1, fields: 10, fieldSize: 1000, fileSize: maxBytes + 1 },
    async onFile(this: FastifyRequest, part: MultipartFile) {
      const name = (part.filename ?? '').slice(-200).replace(/[\p{Cc}\p{Surrogate}]/gu, '');
      uploads.set(this, { name, bytes: await part.toBuffer() });
    },
  });
  routes.addHook('preValidation', async (request) => void beingParsed.delete(request));
}

export function uploadOf(request: FastifyRequest): Upload | undefined {
  return uploads.get(request);
}
