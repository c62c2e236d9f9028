import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';

/** Passes each of our sources through these steps. esbuild lets only one plugin load a file. */
export function rewriteSources(...steps: ((source: string) => string)[]): Plugin {
  return {
    name: 'rewrite-sources',
    setup(build) {
      build.onLoad({ filter: /[\\/]src[\\/](widgets|host)[\\/].*\.tsx?$/ }, async ({ path }) => ({
        contents: steps.reduce((source, step) => step(source), await readFile(path, 'utf8')),
        loader: path.endsWith('x') ? 'tsx' : 'ts',
      }));
    },
  };
}
