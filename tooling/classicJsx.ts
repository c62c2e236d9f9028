import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';

const IMPORT = "import { createElement as jsxElement, Fragment as JsxFragment } from 'react';";

/**
 * Writes elements as calls of `createElement`, which every page has anyway, and which are shorter
 * than the automatic runtime's. esbuild's `inject` would have Preact import itself, in a circle.
 */
export function classicJsx(): Plugin {
  return {
    name: 'classic-jsx',
    setup(build) {
      build.initialOptions.tsconfig = undefined;
      build.initialOptions.tsconfigRaw = {
        compilerOptions: {
          jsx: 'react',
          jsxFactory: 'jsxElement',
          jsxFragmentFactory: 'JsxFragment',
        },
      };
      build.onLoad({ filter: /\.tsx$/ }, async ({ path }) => ({
        contents: `${await readFile(path, 'utf8')}\n${IMPORT}`,
        loader: 'tsx',
      }));
    },
  };
}
