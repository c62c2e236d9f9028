/** Builds the demo pages, and serves them with the widgets' sources in development. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { adoptedCssForVite } from './tooling/adoptedCss.ts';

const PAGES = resolve('demo/pages');
const GATEWAY = `http://127.0.0.1:${process.env.PORT ?? 4400}`;

const LOADER_TAG = /<script[^>]*loader\.js"[^>]*><\/script>/;

/** In place of the built loader, the runtime's source: on real React, and reloading as it changes. */
function startFromSource(page: string): string {
  const tag = LOADER_TAG.exec(page)?.[0];
  const local = page.replace(LOADER_TAG, '').replaceAll('https://other-origin.invalid', '');
  if (!tag) return local;
  const partner = /data-partner="(\w+)"/.exec(tag)?.[1];
  // A page without a partner is the distributor's own, and reaches the gateway through the proxy.
  const settings = partner ? JSON.stringify({ api: GATEWAY, partner }) : '{ api: location.origin }';
  const runtime = JSON.stringify(normalizePath(resolve('src/host/runtime.ts')));
  const script = `<script type="module">import { start } from ${runtime}; start({ ...${settings}, ...window.boticaConfig }, new Map());</script>`;
  return local.replace('</body>', `${script}</body>`);
}

const widgetsFromSource: Plugin = {
  name: 'widgets-from-source',
  apply: 'serve',
  transformIndexHtml: { order: 'pre', handler: startFromSource },
};

export default defineConfig({
  root: PAGES,
  base: '/demo/',
  plugins: [vanillaExtractPlugin(), adoptedCssForVite(), widgetsFromSource],
  appType: 'mpa',
  // The pages name the runtime only once they are served, too late for Vite to find its packages.
  optimizeDeps: { entries: [normalizePath(resolve('src/host/runtime.ts'))] },
  server: {
    // The gateway answers all but the demo's pages and sources.
    proxy: { '^/(?!demo/)|^/demo/[a-z]+/[^.]*$': { target: GATEWAY, ws: true } },
  },
  build: {
    outDir: resolve('dist/demo'),
    emptyOutDir: true,
    modulePreload: false,
    // The widgets' own floor. For older browsers `light-dark()` is rewritten, and stops following a theme.
    cssTarget: ['chrome123', 'firefox125', 'safari17.5'],
    rolldownOptions: {
      input: readdirSync(PAGES)
        .filter((file) => file.endsWith('.html'))
        .map((file) => resolve(PAGES, file)),
    },
  },
});
