import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Gateway } from '../Gateway';
import { notFound } from '../Refusal';
import { isImmutable, readKeptBundle } from './keepBundles';

/** `/widgets/`: this release's files from the disk, and any other release's from the database. */
export async function serveBundles(app: FastifyInstance, { db, config }: Gateway): Promise<void> {
  await app.register(fastifyStatic, {
    root: config.bundlesDir,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders: (reply, file) =>
      allowCaching(reply, /[\\/][^\\/]*[\da-f]{10}[\\/][^\\/]+$/.test(file)),
  });

  app.get<{ Params: { '*': string } }>('/widgets/*', async (request, reply) => {
    const path = request.params['*'];
    if (!isImmutable(path) || existsSync(join(config.bundlesDir, path)))
      return reply.sendFile(path);
    const code = await readKeptBundle(db, path);
    if (code === undefined) throw notFound('La dirección no existe.');
    allowCaching(reply, true);
    return reply.type('text/javascript; charset=utf-8').send(code);
  });
}

/** Browsers soon ask again for what has a fixed address, such as the `v1` loader. */
function allowCaching(reply: FastifyReply, forever: boolean): void {
  reply.header('Access-Control-Allow-Origin', '*');
  reply.header('Vary', 'Accept-Encoding');
  reply.header('Cache-Control', `public, max-age=${forever ? '31536000, immutable' : '300'}`);
}
