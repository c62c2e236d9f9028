import compress from '@fastify/compress';
import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { createGuard } from './accounts/guard';
import { allowReadableRefusals } from './accounts/origins';
import { serveSignInWindow } from './accounts/signInWindow/serveSignInWindow';
import { servePictures } from './catalogue/servePictures';
import { loadSigningKey } from './accounts/tokens';
import { rebuildStaleEntries } from './catalogue/search/rebuildStaleEntries';
import { routes } from './domains';
import { serveHub } from './notifications/hub/serveHub';
import type { Config } from './platform/config';
import { openDatabase } from './platform/database/openDatabase';
import type { Gateway } from './platform/Gateway';
import { createHttp } from './platform/http/createHttp';
import { mountRoutes } from './platform/http/mountRoutes';
import { servePages } from './platform/http/servePages';
import { serveOpenApi } from './platform/openApi/serveOpenApi';
import { collectMetrics } from './platform/operations/metrics';
import { randomSecret } from './platform/secrets';
import { FOR_IMPORTS, FOR_PHARMACIES, Workers } from './platform/workers/Workers';
import { addSecurityHeaders } from './securityHeaders';
import { acceptPlainCalls } from './platform/http/plainCalls';

export interface App {
  /** Not yet listening. Closing it closes the database. */
  http: FastifyInstance;
  gateway: Gateway;
}

interface AppOptions {
  /** Whether a missing database may be created. */
  create?: boolean;
  now?: () => Date;
}

/** Opens the database and puts the gateway together. */
export async function openApp(config: Config, options: AppOptions = {}): Promise<App> {
  const database = await openDatabase(config, options.create ?? false);
  const http = createHttp(config);
  const [workers, importWorkers] = [new Workers(FOR_PHARMACIES), new Workers(FOR_IMPORTS)];
  http.addHook('onClose', () => database.close());
  http.addHook('onClose', () => Promise.all([workers.close(), importWorkers.close()]));
  const gateway: Gateway = {
    config,
    database,
    db: database.db,
    signingKey: await loadSigningKey(database),
    localKey: randomSecret(),
    log: http.log,
    metrics: collectMetrics(http),
    workers,
    importWorkers,
    now: options.now ?? (() => new Date()),
  };
  await rebuildStaleEntries(gateway);
  addSecurityHeaders(http, config);
  await allowReadableRefusals(http);
  acceptPlainCalls(http);
  await http.register(compress, {
    encodings: ['gzip'],
    globalDecompression: false,
    // Half the time of the default level, for a seventh more bytes.
    zlibOptions: { level: 3 },
    // Up to a long cart's size, handing a reply to another thread costs more than zipping it.
    syncThreshold: 256 * 1024,
  });
  await http.register(formbody);
  const guard = createGuard(gateway);
  await serveHub(http, gateway, guard);
  await mountRoutes(http, gateway, guard, routes);
  serveSignInWindow(http, gateway);
  servePictures(http, gateway);
  serveOpenApi(http, routes);
  await servePages(http, gateway);
  return { http, gateway };
}
