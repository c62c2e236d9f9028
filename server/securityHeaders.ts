import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { captchaSources } from './accounts/captcha';
import type { Config } from './platform/config';

export function addSecurityHeaders(http: FastifyInstance, config: Config): void {
  const captcha = captchaSources(config);
  const setHeaders = helmet({
    // Other sites load the bundles, and the sign-in window has to reach the page that opened it.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    crossOriginOpenerPolicy: false,
    // With no referrer at all, browsers post the sign-in form with `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    // HSTS must not apply to the distributor's other hosts, such as a plain-http intranet.
    strictTransportSecurity: { includeSubDomains: false },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The camera's barcode decoder is WebAssembly.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", ...captcha],
        // `'self'` covers the hub's socket.
        connectSrc: ["'self'", ...captcha],
        // The marketplace and partners' sites are wherever the operator says.
        frameSrc: ["'self'", 'https:', ...captcha],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'self'"],
      },
    },
  });
  http.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
}
