/** Builds the demo pages, and serves them with the widgets' sources in development. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import { adoptedCssForVite } from './tooling/adoptedCss.ts';

const PAGES = resolve('demo/pages');
const GATEWAY = 'http://127.0.0.1:4400';

/** In place of the built loader, the runtime's source: on real React, and reloading as it changes. */
const widgetsFromSource: Plugin = {
  name: 'widgets-from-source',
  apply: 'serve',
  transformIndexHtml: {
    order: 'pre',
    handler: (page) =>
      page
        .replace(
          /<script[^>]*loader\.js"[^>]*?(?:data-partner="(\w+)")?\s*><\/script>/,
          `<script type="module">
            import { start } from '/@fs/${resolve('src/host/runtime.ts')}';
            start({ api: '${GATEWAY}', partner: '$1' });
          </script>`,
        )
        .replaceAll('https://other-origin.invalid', ''),
  },
};

export default defineConfig({
  root: PAGES,
  base: '/demo/',
  plugins: [vanillaExtractPlugin(), adoptedCssForVite(), widgetsFromSource],
  build: {
    outDir: resolve('dist/demo'),
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      input: readdirSync(PAGES)
        .filter((file) => file.endsWith('.html'))
        .map((file) => resolve(PAGES, file)),
    },
  },
});
