import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { html } from '../../server/platform/html';
import { packagePath } from '../../server/platform/paths';

/** `localhost` and `127.0.0.1` are two origins on one port, so each plays partner to the other. */
function otherOrigin({ protocol, hostname, host }: FastifyRequest): string {
  const twin = { localhost: '127.0.0.1', '127.0.0.1': 'localhost' }[hostname] ?? hostname;
  return `${protocol}://${host.replace(hostname, twin)}`;
}

/** As strict as a partner's policy can be: no inline style or script, no eval, Trusted Types. */
function strictPolicy(gateway: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${gateway}`,
    `connect-src 'self' ${gateway} ${gateway.replace('http', 'ws')}`,
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

export async function serveDemoPages(http: FastifyInstance): Promise<void> {
  await http.register(fastifyStatic, {
    root: packagePath('dist/demo/assets'),
    prefix: '/demo/assets/',
    decorateReply: false,
    suppressWarning: true,
  });
  http.get<{ Params: { page?: string } }>('/demo/:page?', async (request, reply) => {
    const name = /^[a-z]+$/.exec(request.params.page || 'index')?.[0];
    const page = await readFile(packagePath('dist/demo', `${name}.html`), 'utf8').catch(() => '');
    if (!page) return reply.callNotFound();
    const other = otherOrigin(request);
    return reply
      .type('text/html; charset=utf-8')
      .header('Content-Security-Policy', strictPolicy(other))
      .send(page.replaceAll('https://other-origin.invalid', html`${other}`.text));
  });
}
