import { vanillaExtractPlugin } from '@vanilla-extract/esbuild-plugin';
import type { Plugin } from 'esbuild';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';
import { adoptedCssForEsbuild } from './tooling/adoptedCss';
import { writeBrowserPackage } from './tooling/browserPackage';
import { CLASSIC_JSX, importJsx } from './tooling/classicJsx';
import { emitTypes } from './tooling/emitTypes';
import { finishWidgets, piecesDir } from './tooling/finishWidgets';
import { inlineIcons } from './tooling/inlineIcons';
import { shortClassNames } from './tooling/shortClassNames';
import { rewriteSources } from './tooling/rewriteSources';
import { trimContract } from './tooling/trimContract';

const common: Options = { format: 'esm', target: 'es2022', splitting: true, clean: true };

function plugins(...more: Plugin[]): Options['esbuildPlugins'] {
  const styles = [adoptedCssForEsbuild(), vanillaExtractPlugin({ identifiers: shortClassNames() })];
  return [...styles, ...more] as Options['esbuildPlugins'];
}

const PREACT = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom/client': 'preact/compat/client',
  '@preact/signals-react': '@preact/signals',
  '@preact/signals-react/runtime': resolve('tooling/useSignals.ts'),
};

/** A script-tag build, in `dist/NAME`. */
function scriptTag(name: string, alias: Record<string, string>, define = {}): Options {
  const outDir = `dist/${name}`;
  return {
    ...common,
    name,
    entry: ['src/host/runtime.ts'],
    outDir: piecesDir(outDir),
    platform: 'browser',
    noExternal: [/./],
    env: { NODE_ENV: 'production' },
    metafile: true,
    sourcemap: true,
    esbuildPlugins: plugins(trimContract(), rewriteSources(inlineIcons, importJsx)),
    esbuildOptions(options) {
      options.alias = alias;
      options.define = { ...options.define, ...define };
      Object.assign(options, CLASSIC_JSX);
      options.charset = 'utf8';
      options.minify = true;
    },
    onSuccess: () => finishWidgets(outDir),
  };
}

/** Its default build is CommonJS, whose adapters would travel with every page. */
const DAYJS = { dayjs: 'dayjs/esm', 'dayjs/plugin/utc.js': 'dayjs/esm/plugin/utc' };

/** SignalR names `require` for Node alone, and a stand-in for it would travel with every page. */
const widgets = scriptTag('widgets', { ...PREACT, ...DAYJS }, { require: 'undefined' });

/** For the tests: Preact forgives mistakes that those who use `botica/react` would meet. */
const widgetsOnReact = scriptTag('widgets-react', {});

/** Only those that package.json lists are public. */
const contracts = Object.keys(manifest.exports)
  .filter((name) => name.startsWith('./contract/'))
  .map((name) => [name.slice(2), `src/core/${name.slice(2)}.ts`] as const);

const PACKAGE_ENTRIES = {
  react: 'src/host/react.tsx',
  core: 'src/host/core.ts',
  elements: 'src/host/elements.ts',
  vue: 'src/host/vue.ts',
  ...Object.fromEntries(contracts),
};

/** Signals import React 17's CommonJS stand-in for a hook that React 18 has. */
const reactsOwnHook: Plugin = {
  name: 'reacts-own-hook',
  setup: (build) =>
    build.onResolve({ filter: /^use-sync-external-store\// }, () => ({
      path: 'react',
      external: true,
    })),
};

/**
 * The modules of both packages, which use the app's own React. Development dependencies are built in:
 * as dependencies, SignalR would install 17 packages for Node, and the bindings to React would install React.
 */
const npm: Options = {
  ...common,
  name: 'npm',
  entry: PACKAGE_ENTRIES,
  outDir: 'dist/npm',
  platform: 'browser',
  esbuildPlugins: plugins(rewriteSources(inlineIcons), reactsOwnHook),
  define: { require: 'undefined' },
  async onSuccess() {
    emitTypes(Object.values(PACKAGE_ENTRIES), 'dist/npm/types');
    // Tells a framework with server components that these ones belong in the browser.
    const components = 'dist/npm/react.js';
    await writeFile(components, `'use client';\n${await readFile(components, 'utf8')}`);
    writeBrowserPackage('dist/browser');
  },
};

const server: Options = {
  ...common,
  name: 'server',
  entry: { main: 'bin/main.ts', worker: 'server/worker.ts' },
  outDir: 'dist/server',
  platform: 'node',
  removeNodeProtocol: false,
};

const wanted = process.env.BOTICA_PARTS?.split(',');

export default defineConfig(
  [widgets, widgetsOnReact, npm, server].filter(({ name = '' }) => wanted?.includes(name) ?? true),
);
