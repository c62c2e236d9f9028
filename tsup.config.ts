import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/esbuild-plugin';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { adoptedCssForEsbuild } from './tooling/adoptedCss';
import { CHUNKS_DIR, finishWidgets, WIDGETS_DIR } from './tooling/finishWidgets';
import { inlineIcons } from './tooling/inlineIcons';
import { sharedChunk } from './tooling/sharedChunk';

const common: Options = { format: 'esm', target: 'es2022', splitting: true, clean: true };

function plugins(...more: Plugin[]): Options['esbuildPlugins'] {
  const styles = [adoptedCssForEsbuild(), vanillaExtractPlugin({ identifiers: 'short' })];
  return [...styles, inlineIcons(), ...more] as Options['esbuildPlugins'];
}

const PREACT = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom/client': 'preact/compat/client',
  '@preact/signals-react': '@preact/signals',
  '@preact/signals-react/runtime': resolve('tooling/shims/signalsRuntime.ts'),
};

const LIGHT_OFETCH = {
  ufo: resolve('tooling/shims/ofetchHelpers.ts'),
  destr: resolve('tooling/shims/ofetchHelpers.ts'),
};

/** The script-tag build. */
const widgets: Options = {
  ...common,
  name: 'widgets',
  entry: ['src/host/runtime.ts'],
  outDir: CHUNKS_DIR,
  platform: 'browser',
  noExternal: [/./],
  env: { NODE_ENV: 'production' },
  minify: 'terser',
  terserOptions: { module: true, compress: { passes: 2 }, format: { comments: false } },
  metafile: true,
  esbuildPlugins: plugins(sharedChunk('./src/host/shared.ts')),
  esbuildOptions(options) {
    rmSync(WIDGETS_DIR, { recursive: true, force: true });
    // Real React can stand in, as Preact forgives mistakes that React's users would meet.
    options.alias = { ...LIGHT_OFETCH, ...(process.env.BOTICA_RENDERER !== 'react' && PREACT) };
    options.entryNames = options.chunkNames = '[hash]';
    options.charset = 'utf8';
    options.minify = true;
  },
  onSuccess: finishWidgets,
};

/** `botica/react`, on the app's own React. */
const npm: Options = {
  ...common,
  name: 'npm',
  entry: ['src/host/react.tsx'],
  outDir: 'dist/npm',
  platform: 'browser',
  dts: true,
  esbuildPlugins: plugins(),
};

const server: Options = {
  ...common,
  name: 'server',
  entry: ['server/cli/main.ts'],
  outDir: 'dist/server',
  platform: 'node',
  removeNodeProtocol: false,
};

const wanted = process.env.BOTICA_PARTS?.split(',');

export default defineConfig(
  [widgets, npm, server].filter(({ name = '' }) => wanted?.includes(name) ?? true),
);
