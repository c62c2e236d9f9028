import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import { serveBundles } from '../bundles/serveBundles';
import type { Gateway } from '../Gateway';
import { packagePath, VERSION } from '../paths';
import { databaseAway, diskFull, notFound } from '../Refusal';
import { companyName } from '../settings';

/** The bundles, the standalone page, and the two addresses that say whether and what is running. */
export async function servePages(app: FastifyInstance, gateway: Gateway): Promise<void> {
  const { db, database } = gateway;
  await serveBundles(app, gateway);

  app.get('/health', async (_, reply) => {
    if (database.isAway()) throw databaseAway();
    if (database.isFull()) throw diskFull();
    return reply.header('Cache-Control', 'no-store').send(await companyName.read(db));
  });

  app.get('/meta.json', (_, reply) =>
    reply.header('Cache-Control', 'no-store').send({ version: VERSION }),
  );

  // The standalone pages do their own routing, so they answer for any address that a browser opens.
  app.setNotFoundHandler(async (request, reply) => {
    const opensPage =
      ['/', '/console'].includes(request.url) || request.headers.accept?.includes('text/html');
    if (!['GET', 'HEAD'].includes(request.method) || !opensPage) {
      throw notFound('La dirección no existe.');
    }
    const page = await readFile(packagePath(`dist/pages/${pageAt(request.url)}.html`));
    return reply.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(page);
  });
}

function pageAt(url: string): string {
  if (/^\/console\/portal(\?|$)/.test(url)) return 'viewAs';
  return /^\/console([/?]|$)/.test(url) ? 'console' : 'index';
}
