import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const SECRET = 'stand-in-secret';

const SCRIPT = `window.grecaptcha = {
  ready: (run) => run(),
  execute: async (siteKey, { action }) => [action, siteKey === 'site-key' ? 0.9 : 0, Math.random()].join(':'),
};`;

/** Stands in for reCAPTCHA. A token is `action:score:anything`, and serves once. `down` gives a 500. */
export async function startCaptchaServer() {
  const verified: string[] = [];
  const server = createServer(async (request, reply) => {
    if (request.url?.startsWith('/recaptcha/api.js')) {
      return void reply.setHeader('content-type', 'text/javascript').end(SCRIPT);
    }
    const fields = new URLSearchParams(await text(request));
    const token = fields.get('response') ?? '';
    if (token === 'down') return void reply.writeHead(500).end();
    const [action, score] = token.split(':');
    const success = fields.get('secret') === SECRET && !verified.includes(token);
    verified.push(token);
    reply.end(JSON.stringify({ success, action, score: Number(score) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: {
      RECAPTCHA_SITE_KEY: 'site-key',
      RECAPTCHA_SECRET: SECRET,
      RECAPTCHA_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/recaptcha`,
    },
    actions: () => verified.map((token) => token.split(':')[0]),
    close: () => void server.close().closeAllConnections(),
  };
}
