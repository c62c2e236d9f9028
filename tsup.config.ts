import { resolve } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/esbuild-plugin';
import { defineConfig, type Options } from 'tsup';
import { adoptedCssForEsbuild } from './tooling/adoptedCss';
import { finishWidgets, piecesDir } from './tooling/finishWidgets';
import { inlineIcons } from './tooling/inlineIcons';

const common: Options = { format: 'esm', target: 'es2022', splitting: true, clean: true };

function plugins(): Options['esbuildPlugins'] {
  const styles = [adoptedCssForEsbuild(), vanillaExtractPlugin({ identifiers: 'short' })];
  return [...styles, inlineIcons()] as Options['esbuildPlugins'];
}

const PREACT = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom/client': 'preact/compat/client',
  '@preact/signals-react': resolve('tooling/shims/signals.ts'),
  '@nanostores/react': resolve('tooling/shims/useStore.ts'),
  '@preact/signals-react/runtime': resolve('tooling/shims/signals.ts'),
};

const LIGHT_OFETCH = {
  ufo: resolve('tooling/shims/ofetchHelpers.ts'),
  destr: resolve('tooling/shims/ofetchHelpers.ts'),
};

/** A script-tag build, in `dist/NAME`. */
function scriptTag(name: string, alias: Record<string, string>): Options {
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
    esbuildPlugins: plugins(),
    esbuildOptions(options) {
      options.alias = { ...LIGHT_OFETCH, ...alias };
      options.charset = 'utf8';
      options.minify = true;
    },
    onSuccess: () => finishWidgets(outDir),
  };
}

const widgets = scriptTag('widgets', PREACT);

/** For the tests: Preact forgives mistakes that those who use `botica/react` would meet. */
const widgetsOnReact = scriptTag('widgets-react', {});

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
  [widgets, widgetsOnReact, npm, server].filter(({ name = '' }) => wanted?.includes(name) ?? true),
);
