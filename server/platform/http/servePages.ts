import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Gateway } from '../Gateway';
import { packagePath, VERSION } from '../paths';
import { notFound } from '../Refusal';
import { companyName } from '../settings';

/** The bundles, the standalone page, and the two addresses that say whether and what is running. */
export async function servePages(app: FastifyInstance, { db }: Gateway): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist/widgets'),
    prefix: '/widgets/',
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      reply.header('Access-Control-Allow-Origin', '*');
      reply.header('Vary', 'Accept-Encoding');
      // A chunk's name holds its hash. The loader's is fixed, so browsers ask for it again soon.
      const lifetime = /[\\/]chunks[\\/]/.test(path) ? '31536000, immutable' : '300';
      reply.header('Cache-Control', `public, max-age=${lifetime}`);
    },
  });

  app.get('/health', async (_, reply) => {
    await db.execute(sql`select 1`);
    return reply.header('Cache-Control', 'no-store').send(await companyName.read(db));
  });

  app.get('/meta.json', (_, reply) =>
    reply.header('Cache-Control', 'no-store').send({ version: VERSION }),
  );

  // The standalone page does its own routing, so it answers for any address that a browser opens.
  app.setNotFoundHandler(async (request, reply) => {
    const opensPage = request.url === '/' || request.headers.accept?.includes('text/html');
    if (!['GET', 'HEAD'].includes(request.method) || !opensPage) {
      throw notFound('La dirección no existe.');
    }
    const page = await readFile(packagePath('dist/pages/index.html'));
    return reply.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(page);
  });
}
