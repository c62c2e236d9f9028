import type { FastifyInstance } from 'fastify';
import type { Route } from '../http/route';
import { openApiDocument, type OpenApiDocument } from './openApiDocument';
import { referencePage } from './referencePage';
import { REFERENCE_STYLE } from './referenceStyle';

/** The description of these routes at `/openapi.json`, and the page to browse it at `/api-docs`. */
export function serveOpenApi(app: FastifyInstance, routes: readonly Route[]): void {
  let document: OpenApiDocument | undefined;
  let page: string | undefined;
  const describe = (): OpenApiDocument =>
    (document ??= openApiDocument(routes.map(({ endpoint }) => endpoint)));

  app.get('/openapi.json', (_, reply) => reply.send(describe()));
  app.get('/api-docs', (_, reply) =>
    reply.type('text/html; charset=utf-8').send((page ??= referencePage(describe()))),
  );
  app.get('/api-docs/style.css', (_, reply) => reply.type('text/css').send(REFERENCE_STYLE));
}
